# Values of other shapes than the shipped joint and metabolic topics have.
ejection-fraction: {kind: value, unit: "%", terms: [EF, LVEF, ejection fraction]}
apnea-index: {kind: value, unit: /h, terms: [AHI, apnea hypopnea index]}
pain-score: {kind: value, out_of: 10, terms: [pain]}
relief: {kind: value, unit: "%", terms: [relief]}
pack-years: {kind: value, unit: pack-years, terms: [pack year]}
heart-failure-class: {kind: value, between: [1, 4], terms: [NYHA]}
