# What to look for in notes on obesity and diabetes. No clinician has reviewed these lists.

bmi:
  kind: value
  any_side: true
  unit: kg/m2
  between: [10, 150]
  terms: [BMI, B.M.I., body mass index]
  except_terms: [body mass index 30+ obesity]  # the name of a diagnosis, not a measurement
  not_near: [percentile]

failed-weight-loss:
  kind: failed_treatment
  any_side: true
  terms: [
    diet, dieting, dieted, dietary change, dietary modification, dietary counseling,
    dietary program, dietary effort, dietary intervention, dietary therapy, dietary attempt,
    dietary management, dietary measure, intensive behavioral therapy, calorie restriction,
    caloric restriction, calorie counting, counting calories, portion control, meal replacement,
    intermittent fasting, low carb, keto, ketogenic, Atkins, South Beach, paleo, Whole30, VLCD,
    exercise program, personal trainer, lifestyle modification, lifestyle change,
    lifestyle intervention, lifestyle program, behavior modification, behavioral program,
    weight loss attempt, weight loss effort, attempt at weight loss, attempt at weight reduction,
    attempt to lose weight, effort to lose weight, tried to lose weight, weight loss program,
    weight loss clinic, weight loss plan, weight loss therapy, weight loss treatment,
    medical weight loss, supervised weight loss, nonsurgical weight loss, non-surgical weight loss,
    weight management, supervised program, weight program, treatment of ... obesity,
    treatment for ... obesity, obesity treatment, medical management of ... obesity, dietitian,
    dietician, nutritionist, nutrition counseling, nutritional counseling, nutrition therapy,
    Weight Watchers, WW, Jenny Craig, Nutrisystem, Noom, Optifast, Medifast, Optavia, SlimFast,
    Slim Fast, Herbalife, HMR, Overeaters Anonymous, weight loss medication, weight loss drug,
    weight loss pill, anti-obesity medication, appetite suppressant, phentermine, Adipex, Lomaira,
    Qsymia, Contrave, naltrexone-bupropion, bupropion-naltrexone, orlistat, Xenical, Alli,
    diethylpropion, phendimetrazine, lorcaserin, Belviq, Plenity, GLP-1, semaglutide, Wegovy,
    Ozempic, liraglutide, Saxenda, tirzepatide, Zepbound, Mounjaro, weight mgmt, wt loss program,
    wt mgmt, wt management, MSWL, MWM, RD, MOVE program, TOPS program,
    medical therapy for ... obesity, obesity ... medical management, obesity ... medical therapy,
    calorie plan, calorie deficit, kcal plan, meal plan, nutrition visit, nutrition program,
    nutrition class, lifestyle therapy, lifestyle measure, lifestyle management, AOM, Golo,
    topiramate, Topamax, fen-phen, Meridia, sibutramine, Slimming World, commercial program,
    efforts at weight loss, attempt at losing weight, tried losing weight, weight reduction program,
    weight loss measure, weight loss method, weight loss regimen, weight loss injection,
    wt loss attempt, wt loss effort, wt loss med, option for weight loss, managed weight loss,
  ]
  failures: [
    regain, regained, regaining, gained ... lb, gained ... pound, gained ... kg, gained ... weight,
    gained ... back, and gained, only gained, actually gained, gained more, gained instead,
    weight gain, gaining ... weight, weight ... climb, weight ... climbed, never got below,
    scale ... not move, scale ... not moved, lost no, lost nothing, lost little, lost minimal,
    not reach ... goal, not meet ... goal, not achieve ... goal, never reached ... goal,
    never maintained, not maintained, not sustained, gain ... back, put ... back on,
    weight ... came back, weight ... returned, weight ... returns, weight ... comes back, rebound,
    rebounded, plateau, plateaued, lost ... only, only lost, lost just, loss of only, loss of just,
    down only, only down, weight ... not come down, BMI remains, weight remains, wt ... unchanged,
    not budge, stalled, heavier, weight ... went up, weight ... is up, weight ... increased,
    weight ... crept, weight recidivism, weight recurrence, lost less than, weight ... unchanged,
    weight ... the same, yo-yo,
  ]
  successes: [
    lost, lose, losing, weight loss, wt loss, weight reduction, weight change, keep ... off,
    kept ... off, keeping ... off, maintain ... loss,
  ]
  except_terms: [
    liquid diet, regular diet, soft diet, renal diet, cardiac diet, low sodium diet,
    low salt diet, gluten free diet, diet controlled, diet soda, diet coke, advance diet,
    oral diet, FODMAP diet, her diet, his diet, poor diet, bad diet, unhealthy diet,
    high calorie diet, high fat diet, usual diet, typical diet, current diet, "diet:",
    change in diet, tolerating diet, tolerating ... diet, diet consists, diet is poor,
    dietitian note, RD note,
  ]
  not_near: [A1c, HbA1c, glycemic, blood sugar, sugars, glucose]  # the same drugs and diets treat diabetes

obesity-comorbidity:
  like: diabetes
  terms: [
    hypertension, HTN, high blood pressure, hyperlipidemia, dyslipidemia, hypercholesterolemia,
    hypertriglyceridemia, high cholesterol, HLD, sleep apnea, sleep apnoea, OSA,
    obesity hypoventilation, Pickwickian, coronary artery disease, CAD, coronary disease,
    heart failure, CHF, cardiomyopathy, fatty liver, hepatic steatosis, steatohepatitis, NAFLD,
    MASLD, pseudotumor cerebri, osteoarthritis, degenerative joint disease, GERD,
    gastroesophageal reflux,
  ]
  weak_terms: [metabolic syndrome, PCOS, polycystic ovary, stress incontinence]
  except_terms: [
    white coat hypertension, gestational hypertension, ocular hypertension, portal hypertension,
    pre-hypertension, central sleep apnea,
  ]

diabetes:
  any_side: true
  terms: [
    diabetes, diabetic, DM, DMII, T1DM, T2DM, T1D, T2D, IDDM, NIDDM, LADA, MODY,
    non-insulin-dependent diabetes,
  ]
  opposites: [nondiabetic, diabetes ... resolved, diabetes ... in remission]
  except_terms: [
    pre-diabetes, pre-diabetic, pre-DM, borderline diabetes, borderline diabetic,
    diabetes insipidus, diabetes screening, diabetes screen, diabetes prevention, diabetes risk,
    Diabetes Association, diabetic range, Robitussin DM, Mucinex DM,
    # "No diabetic retinopathy" denies the complication, not the diabetes.
    diabetic retinopathy, diabetic neuropathy, diabetic nephropathy, diabetic complication,
    diabetic ketoacidosis, diabetes medication, diabetic medication,
  ]

on-insulin:
  kind: current_treatment
  any_side: true
  terms: [
    insulin, basal-bolus, MDI insulin, IDDM, glargine, Lantus, Basaglar, Toujeo, Semglee,
    Rezvoglar, detemir, Levemir, degludec, Tresiba, lispro, Humalog, Admelog, Lyumjev, aspart,
    Novolog, NovoRapid, Fiasp, glulisine, Apidra, NPH insulin, Humulin, Novolin, Afrezza, Soliqua,
    Xultophy, U-500, Omnipod, t:slim, MiniMed, V-Go, iLet, NPH,
  ]
  except_terms: [
    insulin resistance, insulin resistant, insulin sensitivity, insulin sensitizer,
    insulin level, fasting insulin, serum insulin, insulin antibody, insulin autoantibody,
    insulin-like, insulin secretion, insulin production, insulin deficiency, insulin allergy,
    non-insulin medication, non-insulin agent, non-insulin injectable,
  ]
  opposites: [NIDDM, insulin naive]
  not_near: [hydrocephalus, hyperkalemia, uIU, mIU, pmol]

diabetes-treatment-changes:
  kind: done
  any_side: true
  terms: [
    reduced, decreased, lowered, halved, cut back, adjusted, titrated, switched, changed,
    discontinued, stopped, dose reduction, dose adjustment, dose change, medication adjustment,
    medication change, regimen change, adjustment to, modified,
  ]
  weak_terms: [reduce, decrease, adjust, switch, discontinue]
  near: [
    insulin, basal, bolus, glargine, Lantus, Basaglar, Toujeo, Levemir, Tresiba, Humalog, Novolog,
    sulfonylurea, glipizide, Glucotrol, glyburide, glimepiride, Amaryl, repaglinide, nateglinide,
    metformin, diabetes medication, diabetes regimen, hypoglycemia, hypoglycemic,
  ]
  except_terms: [
    decreased sensation, reduced sensation, decreased appetite, reduced appetite,
    reduced ejection, decreased vision, decreased range, stopped smoking, stopped drinking,
    A1c ... decreased, A1c ... reduced, weight ... decreased,
  ]

severe-hypoglycemia:
  any_side: true
  terms: [
    severe hypoglycemia, severe hypoglycaemia, severe hypoglycemic, severe low blood sugar,
    level 3 hypoglycemia, level 3 hypoglycemic, hypoglycemic seizure, hypoglycemic coma,
    hypoglycemia ... assistance, hypoglycemic ... assistance, hypoglycemia ... help,
    hypoglycemia ... glucagon, hypoglycemia ... EMS, hypoglycemia ... seizure,
    hypoglycemia ... loss of consciousness, hypoglycemia ... unresponsive,
    hypoglycemia ... altered mental, hypoglycemic ... EMS, hypoglycemic ... glucagon,
    unresponsive ... glucose, unresponsive ... blood sugar, unconscious ... glucose,
    unconscious ... blood sugar, passed out ... low blood sugar, seizure ... hypoglycemia,
    required glucagon, requiring glucagon, needed glucagon, gave ... glucagon, given glucagon,
    received glucagon, administered glucagon, glucagon was given, glucagon was administered,
    treated with glucagon, gave ... Baqsimi, gave ... Gvoke, gave ... D50, given D50, received D50,
  ]
  weak_terms: [hypoglycemia, hypoglycaemia, hypoglycemic episode, hypoglycemic event]

glucose:
  kind: value
  any_side: true
  unit: mg/dL
  other_units: [mmol/L]
  between: [10, 2000]
  terms: [
    glucose, blood sugar, sugar, BG, BS, FSBG, FSBS, FBG, FBS, CBG, SMBG, fingerstick,
    finger stick, Accu-Chek, glucometer, hypoglycemia, hypoglycemic, hypoglycemia to,
    glucose ... to, sugar ... to, lows in the, lows to, lows of, lows down to, lows as low as,
  ]
  except_terms: [urine glucose, CSF glucose, glucose tablet, glucose tab, average glucose]
