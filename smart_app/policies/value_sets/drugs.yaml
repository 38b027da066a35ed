# RxNorm has thousands of product codes, so a drug is also known by its generic and brand names.
insulin:
  concepts:
    - name: insulin glargine
      codes: {rxnorm: [274783, 311041, 285018, 847230, 847232, 261551, 2002419]}
      words: [glargine, lantus, basaglar, toujeo, semglee, rezvoglar, soliqua]
    - name: insulin lispro
      codes: {rxnorm: [86009, 242120, 865098, 1652639]}
      words: [lispro, humalog, admelog, lyumjev]
    - name: insulin aspart
      codes: {rxnorm: [51428, 311040, 351926, 1653202]}
      words: [insulin aspart, novolog, fiasp, merilog]
    - name: insulin detemir
      codes: {rxnorm: [139825, 484322]}
      words: [detemir, levemir]
    - name: insulin degludec
      codes: {rxnorm: [1670007, 1670016]}
      words: [degludec, tresiba, xultophy]
    - name: insulin glulisine
      codes: {rxnorm: [400008]}
      words: [glulisine, apidra]
    - name: human insulin
      codes: {rxnorm: [253182, 1605101, 311028, 311034, 311048, 106892, 847191]}
      words: [humulin, novolin, afrezza, insulin isophane, isophane insulin, nph,
              insulin 70/30, regular insulin, insulin regular, "insulin, regular", human insulin,
              insulin human]
    - name: insulin
      codes: {rxnorm: [5856], snomed: [67866001]}
      exactly: [insulin]
  # Supplies name the drug that they are for.
  except_words: [needle, needles, lancet, lancets, strip, strips, swab, swabs, insulin syringe,
                 insulin syringes, supplies, infusion set, reservoir, pod, pods, diluent, sharps]

pain-drugs:
  concepts:
    - name: naproxen
      codes: {rxnorm: [7258, 198014, 849574]}
      words: [naproxen, aleve, naprosyn]
    - name: ibuprofen
      codes: {rxnorm: [5640, 197806, 197807, 310965]}
      words: [ibuprofen, advil, motrin]
    - name: meloxicam
      codes: {rxnorm: [41493, 152695, 311486]}
      words: [meloxicam, mobic]
    - name: celecoxib
      codes: {rxnorm: [140587, 205322, 205323]}
      words: [celecoxib, celebrex]
    - name: diclofenac
      codes: {rxnorm: [3355]}
      words: [diclofenac, voltaren]
    - name: acetaminophen
      codes: {rxnorm: [161, 313782, 209387]}
      words: [acetaminophen, tylenol]
  # A mixture is not the drug that the sentence would name.
  except_words: [hydrocodone, oxycodone, codeine, tramadol, dextromethorphan, diphenhydramine,
                 butalbital, pseudoephedrine, phenylephrine, sumatriptan, ophthalmic]
