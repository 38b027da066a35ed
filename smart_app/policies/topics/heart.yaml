# What to look for in notes on the heart. No clinician has reviewed these lists.

ejection-fraction:
  kind: value
  any_side: true
  unit: "%"
  between: [5, 90]
  terms: [LVEF, EF, ejection fraction]
  except_terms: [right ventricular ejection fraction, RV ejection fraction, RV EF]
  not_near: [gallbladder, HIDA, CCK]

ejection-fraction-method:
  kind: done
  any_side: true
  terms: [
    echo, echocardiogram, echocardiography, TTE, TEE, biplane, Simpson, MUGA, gated SPECT,
    radionuclide, cardiac MRI, CMR, ventriculogram, ventriculography, LV gram,
  ]
  near: [LVEF, EF, ejection fraction]

nyha-class:
  kind: value
  any_side: true
  between: [1, 4]
  terms: [NYHA, New York Heart Association]

myocardial-infarction:
  any_side: true
  terms: [myocardial infarction, MI, STEMI, NSTEMI, heart attack]

# "History of MI" is in every note of these patients, so the words must date it.
recent-infarction:
  any_side: true
  terms: [
    recent MI, recent myocardial infarction, recent heart attack, recent STEMI, recent NSTEMI,
    acute MI, acute myocardial infarction, acute ... STEMI, acute NSTEMI, admitted ... STEMI,
    admitted ... NSTEMI, admitted ... myocardial infarction, MI on, STEMI on, NSTEMI on,
    myocardial infarction on, MI ... weeks ago, STEMI ... weeks ago, NSTEMI ... weeks ago,
    heart attack ... weeks ago, MI ... days ago, STEMI ... days ago, NSTEMI ... days ago,
    MI last month, STEMI last month, NSTEMI last month, heart attack last month,
  ]
  # "On" is there for a date.
  except_terms: [
    on aspirin, on ASA, on Plavix, on clopidogrel, on Brilinta, on ticagrelor, on DAPT, on dual,
    on statin, on atorvastatin, on metoprolol, on GDMT, on medical, on ECG, on EKG, on a, on her,
    on his,
  ]
  not_near: [years ago]

recent-revascularization:
  any_side: true
  terms: [
    recent PCI, recent CABG, recent coronary stent, recent bypass surgery, underwent ... PCI,
    underwent ... CABG, underwent ... coronary artery bypass, underwent ... coronary stenting,
    PCI on, CABG on, successful PCI, PCI ... weeks ago, CABG ... weeks ago, PCI ... days ago,
    PCI ... last month, CABG ... last month, coronary stent ... weeks ago,
  ]
  # "On" is there for a date.
  except_terms: [
    on aspirin, on ASA, on Plavix, on clopidogrel, on Brilinta, on ticagrelor, on DAPT, on dual,
    on statin, on atorvastatin, on metoprolol, on GDMT, on medical, on ECG, on EKG, on a, on her,
    on his,
  ]
  not_near: [years ago]

recent-severe-arrhythmia:
  any_side: true
  terms: [
    sustained VT, sustained ventricular tachycardia, ventricular fibrillation, cardiac arrest,
    complete heart block, torsades,
  ]

no-revascularization:
  any_side: true
  terms: [
    not ... candidate for ... revascularization, not ... revascularization candidate,
    not amenable to ... revascularization, not amenable to PCI, not ... candidate for ... CABG,
    not ... candidate for ... PCI, no ... targets for revascularization,
    no revascularization targets, no revascularization options, no indication for revascularization,
    revascularization ... not indicated, no obstructive coronary, no obstructive CAD,
    nonobstructive CAD, nonobstructive coronary, non-obstructive CAD, non-obstructive coronary,
    normal coronaries, normal coronary arteries,
  ]

defibrillator-decision:
  kind: done
  any_side: true
  terms: [decision aid, decision tool, decision-making tool, Colorado ... tool]
  weak_terms: [shared decision, SDM]
  near: [ICD, AICD, defibrillator, CRT-D]

ischemic-cardiomyopathy:
  any_side: true
  terms: [ischemic cardiomyopathy, ischemic dilated cardiomyopathy, ischemic CM, ICM, ICMP]
  except_terms: [
    non-ischemic cardiomyopathy, non-ischemic dilated cardiomyopathy, non-ischemic CM,
  ]

nonischemic-cardiomyopathy:
  any_side: true
  terms: [
    nonischemic cardiomyopathy, non-ischemic cardiomyopathy, nonischemic dilated cardiomyopathy,
    non-ischemic dilated cardiomyopathy, idiopathic dilated cardiomyopathy, NICM, NICMP, NIDCM,
  ]
  weak_terms: [dilated cardiomyopathy, DCM]

optimal-heart-therapy:
  kind: current_treatment
  any_side: true
  terms: [
    GDMT, OMT, guideline-directed, optimal medical therapy, optimal medical management,
    optimized medical therapy, maximally tolerated, quadruple therapy,
  ]
  weak_terms: [Entresto, sacubitril, carvedilol, Coreg, metoprolol succinate, Toprol]

sustained-arrhythmia:
  any_side: true
  terms: [
    sustained VT, sustained ... ventricular tachycardia, sustained monomorphic VT,
    sustained polymorphic VT, VF arrest, V-fib arrest, Vfib arrest, VT arrest,
    ventricular fibrillation arrest, arrest ... ventricular fibrillation, arrest ... VF,
  ]
  except_terms: [
    non-sustained VT, non-sustained ventricular tachycardia, non-sustained monomorphic VT,
  ]

no-reversible-cause:
  kind: no_finding
  any_side: true
  terms: [reversible cause, reversible etiology, reversible trigger, transient ... cause]

inherited-arrhythmia-risk:
  any_side: true
  terms: [
    long QT syndrome, congenital long QT, LQTS, hypertrophic cardiomyopathy, HCM, HOCM,
    hypertrophic obstructive cardiomyopathy, Brugada syndrome, ARVC, ARVD, CPVT,
    arrhythmogenic ... cardiomyopathy, catecholaminergic polymorphic, short QT syndrome,
    lamin ... cardiomyopathy, LMNA,
  ]
  not_near: [drug-induced, acquired]

defibrillator-worn-out:
  any_side: true
  terms: [
    ERI, RRT, elective replacement, recommended replacement time, battery depletion,
    battery ... end of life, battery ... EOL, end of battery life, lead fracture, lead malfunction,
    lead failure, insulation breach, device malfunction, generator malfunction,
  ]
  near: [ICD, AICD, defibrillator, CRT-D, generator]

pacemaker-indication:
  any_side: true
  terms: [
    indication for ... pacing, indication for ... pacemaker, pacemaker ... indicated,
    meets ... criteria for ... pacemaker,
  ]

clinically-stable:
  any_side: true
  terms: [clinically stable, hemodynamically stable, well compensated, compensated and euvolemic]
  opposites: [clinically unstable, hemodynamically unstable, in cardiogenic shock]

irreversible-brain-damage:
  any_side: true
  terms: [
    irreversible brain, irreversible neurologic, anoxic brain injury, anoxic brain damage,
    anoxic encephalopathy, hypoxic brain injury, vegetative state, severe dementia,
    advanced dementia,
  ]

short-life-expectancy:
  any_side: true
  terms: [
    life expectancy ... less than, life expectancy ... under, survival ... less than,
    "life expectancy <", limited life expectancy, terminal illness, terminally ill,
    terminal cancer, on hospice, enrolled in hospice, comfort care only, comfort measures only,
  ]

uncontrolled-heart-rate:
  any_side: true
  past: false
  terms: [
    RVR, rapid ventricular response, rapid ventricular rate, uncontrolled atrial fibrillation,
    uncontrolled AF, uncontrolled afib, poorly controlled ventricular rate, poor rate control,
    uncontrolled ventricular rate,
  ]
