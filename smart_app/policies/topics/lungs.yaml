# What to look for in notes on smoking and oxygen. No clinician has reviewed these lists.

pack-years:
  kind: value
  any_side: true
  unit: pack-years
  between: [0, 300]
  terms: [pack-year, pack-yr, pack-yrs, pk-yr, pk-yrs, pk-year, packyear, PY]

smokes-now:
  any_side: true
  terms: [
    current smoker, current ... smoker, active smoker, daily smoker, every day smoker,
    currently smokes, currently smoking, still smokes, still smoking, continues to smoke,
    smokes ... pack, smokes ... cigarette, smokes ... ppd, smokes daily, ongoing smoking,
    "smoking status: every day", "smoking status: some days",
  ]
  opposites: [former smoker, ex-smoker, never smoker, never smoked, nonsmoker]
  not_near: [marijuana, cannabis, secondhand, second-hand]

quit-smoking:
  any_side: true
  terms: [
    quit smoking, stopped smoking, gave up smoking, quit tobacco, quit cigarettes, quit date,
    quit, smoke-free since, tobacco-free since, last cigarette, smoked until,
  ]
  near: [smoking, smoker, smoked, smoke, tobacco, cigarette, pack, ppd]
  except_terms: [
    to quit, set ... quit date, as a quit date, quit attempt, quit line, quit drinking,
    quit alcohol, quit ... job, quit work, quit working, quit taking, quit using, quit chewing,
    quit vaping,
  ]
  not_near: [at age]  # an age is no date

no-lung-cancer-signs:
  kind: no_finding
  any_side: true
  past: false
  terms: [
    signs or symptoms of lung cancer, signs and symptoms of lung cancer, symptoms of lung cancer,
    signs of lung cancer, symptoms ... lung cancer, symptoms ... lung malignancy,
    lung cancer symptoms, hemoptysis, coughing up blood,
  ]
  weak_terms: [unexplained weight loss, unintentional weight loss]
  opposites: [
    patient is asymptomatic, asymptomatic ... lung, asymptomatic ... screening,
    asymptomatic ... smoker, asymptomatic ... pulmonary,
  ]

lung-screening-decision:
  kind: done
  any_side: true
  terms: [
    shared decision, SDM, decision aid, decision tool, G0296, screening counseling,
    counseled ... lung cancer screening,
  ]
  weak_terms: [discussed ... lung cancer screening, discussed ... LDCT]
  near: [lung cancer screening, lung screening, LDCT, low-dose CT, low-dose chest CT, G0296]

# A reading whose conditions are not stated is only a hint.
resting-saturation:
  kind: value
  any_side: true
  unit: "%"
  between: [40, 100]
  terms: [
    resting SpO2, resting SaO2, resting sat, resting saturation, resting O2 sat,
    resting oxygen saturation, resting pulse ox, resting oximetry, resting room air,
    SpO2 ... rest, SaO2 ... rest, sat ... rest, saturation ... rest, pulse ox ... rest,
    oximetry ... rest, SpO2 ... resting, sat ... resting, saturation ... resting,
    room air at rest, RA at rest, at rest on room air, at rest on RA, "at rest, SpO2",
    "at rest, O2 sat", "at rest, oxygen saturation",
  ]
  weak_terms: [SpO2, SaO2, O2 sat, oxygen saturation, pulse ox]
  not_near: [recovery, recovered]

exercise-saturation:
  kind: value
  any_side: true
  unit: "%"
  between: [40, 100]
  terms: [
    ambulatory SpO2, ambulatory sat, ambulatory saturation, ambulatory oximetry, exertional SpO2,
    exercise SpO2, exercise oximetry, walking SpO2, walking oximetry, with ambulation,
    on ambulation, during ambulation, while ambulating, with exertion, on exertion, with exercise,
    during exercise, with walking, while walking, walk test, desaturated ... walk,
    desaturated ... ambulation,
  ]
  near: [SpO2, SaO2, sat, saturation, desaturated, desaturation, desat, oximetry, pulse ox]
  not_near: [recovery, recovered, after exercise, post-exercise]

exercise-on-oxygen:
  any_side: true
  terms: [
    improved ... oxygen, improved ... O2, improved ... nasal cannula, improved ... NC,
    improved ... LPM, ambulation ... oxygen, ambulation ... O2, ambulating ... oxygen,
    ambulating ... NC, walking ... oxygen, walking ... O2, walking ... NC, exercise ... oxygen,
    exertion ... oxygen,
  ]
  near: [ambulation, ambulating, ambulatory, walk, walking, exercise, exertion]
  not_near: [without oxygen, without O2, off oxygen]

sleep-saturation:
  kind: value
  any_side: true
  unit: "%"
  between: [40, 100]
  terms: [
    nadir, lowest SpO2, lowest saturation, lowest oxygen saturation, minimum SpO2,
    minimum saturation, minimum oxygen saturation, nocturnal SpO2, nocturnal saturation,
    SpO2 ... sleep, saturation ... sleep, SpO2 ... asleep, saturation ... asleep,
  ]
  near: [overnight oximetry, overnight pulse oximetry, nocturnal oximetry, ONO, titration]

sleep-desaturation:
  any_side: true
  terms: [
    fell ... baseline, fall ... baseline, dropped ... baseline, drop ... baseline,
    decrease ... baseline, decreased ... baseline, desaturation ... baseline,
  ]
  near: [overnight oximetry, overnight pulse oximetry, nocturnal oximetry, ONO, titration]

night-hypoxemia-symptoms:
  any_side: true
  terms: [
    insomnia, nocturnal restlessness, restless sleep, restless at night, morning headache,
    impaired cognition, cognitive impairment, confusion, poor concentration, memory loss,
  ]

recording-time:
  kind: value
  any_side: true
  unit: min
  other_units: [h]
  between: [15, 900]
  terms: [recording time, recorded time, monitoring time, valid sampling time, test time, TRT]

oximetry-on-pap:
  kind: done
  any_side: true
  terms: [
    titration study, titration polysomnogram, titration PSG, CPAP titration, PAP titration,
    BiPAP titration, split-night,
  ]

arterial-po2:
  kind: value
  any_side: true
  unit: mmHg
  between: [20, 700]
  terms: [PaO2, pO2, arterial oxygen tension]
  not_near: [venous, VBG, capillary]

blood-gas-at-rest:
  any_side: true
  terms: [
    resting ABG, resting ... blood gas, resting PaO2, ABG ... rest, blood gas ... rest,
    PaO2 ... rest, pO2 ... rest,
  ]
  weak_terms: [ABG, arterial blood gas]

hematocrit:
  kind: value
  any_side: true
  unit: "%"
  between: [10, 85]
  terms: [hematocrit, haematocrit, Hct]

heart-failure-edema:
  any_side: true
  past: false
  terms: [
    dependent edema, pitting edema, pedal edema, peripheral edema, ankle edema, leg edema,
    lower extremity edema, LE edema, BLE edema,
  ]
  near: [heart failure, CHF, HFrEF, HFpEF, cor pulmonale, volume overload, fluid overload, JVD]

measured-pulmonary-hypertension:
  any_side: true
  terms: [
    pulmonary hypertension, pulmonary arterial hypertension, pulmonary HTN, PHTN, PAH,
    cor pulmonale, P pulmonale,
  ]
  near: [
    echo, echocardiogram, TTE, RVSP, PASP, mPAP, pulmonary artery pressure, catheterization, RHC,
    MUGA, blood pool, EKG, ECG,
  ]

# The passage is mostly a plan, so it is read as a finding, which a plan does not weaken.
home-oxygen-benefit:
  any_side: true
  terms: [
    benefit from ... oxygen, benefit from ... O2, oxygen ... improve, O2 ... improve,
    requires ... oxygen, requires ... O2, needs ... oxygen, needs ... O2, qualifies for ... oxygen,
    qualifies for ... O2, oxygen ... medically necessary, improved ... oxygen,
    would benefit from ... oxygen, would benefit from ... O2,
  ]
  weak_terms: [home oxygen, home O2, supplemental oxygen, LTOT]

mobile-at-home:
  any_side: true
  terms: [
    mobile ... home, ambulatory ... home, ambulates ... home, walks ... home, walks ... house,
    active ... home, ambulates independently,
  ]
  opposites: [bedbound, bed-bound, bedridden]

oxygen-responsive-condition:
  any_side: true
  terms: [cluster headache]
