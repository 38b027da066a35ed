# Kinds of document that have a title of their own, or that a chart's title can suggest.
# A checklist or a history may name any other.
exact-procedure-name: {title: The exact procedure name}
ultrasound:
  title: Ultrasound report
  titled: [ultrasound, sonogram, sonography]
ultrasound-on-letterhead:
  title: Ultrasound report, dated on letterhead
  counts_as: ultrasound
culture-report:
  title: Culture report
  titled: [culture]
  may_be: conflicting-culture-report
conflicting-culture-report: {title: Culture report that contradicts the diagnosis}
cbc:
  title: Complete blood count
  titled: [cbc, complete blood count, full blood count]
fitness-certificate:
  title: Fitness certificate
  titled: [fitness certificate, certificate of fitness]
signed-consent:
  title: Signed consent
  titled: [signed consent, signed surgical consent]
itemised-estimate:
  title: Itemised estimate
  titled: [itemised estimate, itemized estimate]
photo-identity:
  title: Photo identity
  titled: [photo id, photo identity, photo identification]
policy-e-card:
  title: Policy e-card
  titled: [policy e-card, insurance card]
x-ray:
  title: X-ray report
  titled: [x-ray, xray, xr, radiograph, radiographs]
mri:
  title: MRI report
  titled: [mri]
ct:
  title: CT report
  titled: [ct]
sleep-study:
  title: Sleep study
  titled: [sleep study, polysomnography, polysomnogram]
consult-note:
  title: Consult note
  titled: [consult, consultation]
history-and-physical:
  title: History and physical
  titled: [history and physical]
therapy-record:
  title: Physical therapy record
  titled: [physical therapy, physiotherapy]
operative-note:
  title: Operative note
  titled: [operative note, operative report]
