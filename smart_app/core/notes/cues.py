"""The words that say how to take a term. A list is parted by commas, and "|" gives a choice."""

from enum import Enum, auto

from smart_app.core.notes.words import Phrases, stems


class Cue(Enum):
    NO = auto()
    RESOLVED = auto()
    PAST = auto()
    STOPPED = auto()
    DECLINED = auto()
    UNSUITABLE = auto()
    PLANNED = auto()
    DISCUSSED = auto()
    POSSIBLE = auto()
    IF = auto()
    IN_GENERAL = auto()  # risks, warnings and rules: true of anyone
    GOAL = auto()
    RELATIVE = auto()
    FAILED = auto()
    HELPED = auto()
    PERSISTS = auto()
    HARMED = auto()
    DESPITE = auto()
    TURN = auto()  # a new clause begins
    REASON = auto()  # what follows is a fact, whatever was said before
    NOTHING = auto()  # only looks like a cue


class Reach(Enum):
    AHEAD = auto()
    BACK = auto()
    BOTH = auto()
    EITHER = auto()  # back as well where it has no object: "declined PT", "PT was declined"


_NOT = "not|never|not-been|never-been|not-yet|not-yet-been|no-longer|not-be"

_AHEAD = {
    Cue.NO: f"""no, not, nowhere near, cannot, never, without, w/o, wo, sans, neither, nor, non,
        denying, denial of, negative|neg|ve|unremarkable for, free|absence|lack|devoid of,
        could not, lacks, lacking, unable to, failed|fails|failure to, yet to, rather than,
        instead of, ruled out for, rules out, {_NOT} started|begun on, no longer,
        nothing to suggest, argues against, would not support|suggest""",
    Cue.RESOLVED: "resolution of, recovered from, cured of",
    Cue.PAST: """history|hx of, h/o, hx, pmh, pmhx, past medical|surgical history, prior, previous,
        remote, former, status post, s/p, was on, had been on|taking, used to, took,
        switched|changed|transitioned from""",
    Cue.STOPPED: """stop, stopping, discontinue, off, no longer on|takes|taking|uses|using|needs,
        no longer requires|requiring, previously|formerly on|took|used|taking, ran out of,
        unable-to|could-not|cannot continue""",
    Cue.DECLINED: """not interested|willing|ready|keen, not want|wish|desire, uninterested,
        unwilling, reluctant, hesitant, prefers|prefer|chose|elected|opted not,
        opted|decided against|out, would rather|prefer not, wants|wishes|like|prefers to avoid,
        refusal of""",
    Cue.UNSUITABLE: """cannot take, avoid, avoiding, allergic|allergy to, not a candidate,
        not a good candidate, poor candidate, contraindication to, unable|not-able to take""",
    Cue.PLANNED: """will, we'll, i'll, she'll, he'll, plan|planning|going|intends|about to,
        plan|planning for|on, plan is, recommend, recommending, suggest trying|starting, advise,
        consider, considering, start, begin, initiate, try, add, refer, referred|refer to|for,
        schedule, scheduled for|to, order, obtain, rx, prescribe, prescription|script for, due for,
        awaiting, proceed with, candidate for, would like, wants, wishes, interested in,
        agrees|agreed to, agreeable to, to be, needs, need to, upcoming, encourage, let's, arrange,
        set up, enroll, enrolling, starting, to start|begin, next step is|would|will|:, willing to,
        open to, to undergo|have|get|complete, restart, resume""",
    Cue.DISCUSSED: "discuss, discussion, talked|spoke|asked|asking|asks about, options",
    Cue.POSSIBLE: """possible, possibly, probable, probably, perhaps, maybe, questionable,
        question of, query, suspect, suspicion, suspicious, concern|concerning|concerned for|about,
        worrisome for, worried, worries, fears, afraid, rule out, r/o, to exclude, differential,
        ddx, not|cannot exclude|rule-out, may, might, could, would, wont, wouldnt, whether, expect,
        evaluate|eval|evaluation|assess|check|look|looking|test|screen|screening|workup for,
        not sure|certain|clear, unsure, uncertain, equivocal, borderline, hope, hopefully, hoping,
        may|might|would|will not, can help|be|upset|irritate|fail, should,
        counseled|educated|advised|warned that, to see, how much, scared|fear of,
        heading toward|towards|for, questioned, likely, presumed, presumably, too early|soon""",
    Cue.IF: """if, unless, should she|he|they|it|this|symptoms|the, in case, in the event,
        stop|hold|discontinue for, provided that, after|when|once that|this|it|these fails,
        only after|when|once, assuming, as long as, once|until she|he|they|we|patient|the-patient,
        after|when she|he|patient|the-patient fails, indicated|considered|covered after|only""",
    Cue.IN_GENERAL: """risk of|for|include|including|such|are|were|discussed|reviewed|:,
        risk and benefits, the risks, those who|with, reserved for, defined as,
        is|as an option when, option|considered|indicated when,
        typically|usually|often|commonly show|cause|stop|fail|help|wear|seen|reveal|have,
        complications include|including|such|of|like|are, potential|possible complications,
        chance|possibility|likelihood of, prevent, preventing, prevention, prophylaxis,
        watch|monitor|observe|monitoring for, call|return|seek for|with, call the|our office|clinic,
        return precautions, instructed|told|advised to report|call|notify, warning signs, warned,
        cautioned, educated|instructed|counseled on|about signs|symptoms, patients with|who, people,
        in general, typically requires, insurance|insurer|payer|policy|medicare|plan requires,
        criteria include|require|are, guidelines, handout, brochure""",
    Cue.GOAL: "aim, aiming, must, ideal, ideally, in order to, to qualify, to reach, reference",
}

_BACK = {
    Cue.RESOLVED: "gone, went away, cleared up, in remission, has|have|had|since|and cleared",
    Cue.PAST: """years|year|yrs|months ago, last year|month|spring|summer|fall|winter, in the past,
        as a child|teen|teenager, in childhood,
        in|during the|her|his hospital|hospitalization|admission, during pregnancy,
        during her|a pregnancy""",
    Cue.PLANNED: """next week|month|visit|step, tomorrow, at the|her|his next, in the future,
        to follow, to be scheduled|done|arranged|started|performed|ordered|obtained""",
    Cue.POSSIBLE: """not|cannot be|been excluded|ruled-out, not excluded|ruled-out, must be,
        unlikely, is|are possible, less likely, cannot be entirely|completely excluded,
        is|as an option""",
    Cue.IN_GENERAL: "is|are common|rare|typical",
    Cue.NO: "free, none reported|noted|seen|now|currently|today",
    Cue.RELATIVE: "in the|her|his family",
}

_EITHER = {
    Cue.NO: f"""denies, denied, none, absent, negative, neg, nil, ruled out, excluded,
        {_NOT}
        seen|present|identified|noted|found|evident|appreciated|demonstrated|visualized|detected,
        {_NOT} visible|confirmed|diagnosed|there,
        {_NOT} observed|apparent|reported|elicited|tried|attempted|started|begun|done|performed,
        {_NOT} completed|attended|filled|taken|used|obtained|given|initiated|pursued|provided,
        {_NOT} needed|required|indicated|discussed|taking|using|went|go|attend|start|try|fill""",
    Cue.RESOLVED: "resolved, healed, eradicated, subsided, outgrown, outgrew",
    Cue.PAST: "previously, formerly",
    Cue.STOPPED: "stopped, discontinued, d/c, d/c'd, dc'd, dc, quit, weaned, held, on hold",
    Cue.DECLINED: """declined, declines, declining, refused, refuses, refusing, deferred, defers,
        turned down, turned it|this down, cancelled, canceled""",
    Cue.UNSUITABLE: "contraindicated, avoided",
    Cue.PLANNED: """planned, recommended, advised, suggested, ordered, scheduled, offered, pending,
        considered, encouraged, requested, proposed, referral, referral placed|sent|given|made""",
    Cue.DISCUSSED: "discussed",
    Cue.POSSIBLE: "suspected, ?",
    Cue.GOAL: "goal, target, cutoff, cut off, threshold, requirement, is required",
}

_BOTH = {
    Cue.POSSIBLE: "versus, vs, could|can|may|might require|occur|happen|develop|cause|lead|result",
    Cue.PLANNED: "will be|start|begin",
}

_PLAIN = {
    Cue.RELATIVE: """mother, father, mom, dad, parent, sister, brother, sibling, son, daughter,
        children, wife, husband, spouse, partner, aunt, uncle, cousin, niece, nephew, grandmother,
        grandfather, grandparent, grandma, grandpa, grandson, granddaughter, friend, neighbor,
        neighbour, coworker, co-worker, colleague, roommate, relatives, twin, boyfriend, girlfriend,
        cat, dog, somebody, boss, pastor, in law, fiance, fiancee, buddy, acquaintance, stepmother,
        stepfather, grandchild, a lady|man|woman|guy at|from, family history|hx|member, fhx, fh,
        fam hx, someone""",
    Cue.FAILED: """failed, fails, fail, failing, failure, refractory, recalcitrant, resistant to,
        unresponsive, nonresponsive, ineffective, ineffectual, unsuccessful, unsuccessfully,
        unhelpful, useless, futile, unrelieved, unimproved, exhausted, exhausting, maximized,
        maxed out, no avail, wore|worn|wears|wearing off, short lived, stopped|quit working|helping,
        did|does|done|do nothing|little, not do|done|doing much|anything,
        of little|no|limited|minimal value|use, not adequately|well managed,
        failed|fails to give|provide|produce|yield|achieve|resolve|restore, not last,
        lasted|lasting only|just|less, only lasted|lasts, not|barely|hardly touch|touched,
        not cut|cutting it,
        not|not-been enough|sufficient|adequate, inadequate, insufficient,
        made|makes it|things|symptoms|pain|her|him worse,
        aggravated|worsened|exacerbated her|his|the|it, effect|relief was gone, got nothing,
        lost its|their effect|effectiveness|efficacy, to no purpose, in vain, disappointing,
        a bust|flop|dud, not borne|bear fruit, fruitless, worthless, at best,
        out of options, not budge|budged, no good, not done|do any good, not do|done the trick|job,
        not made|make a dent|bit-of-difference|lick-of-difference, unsuccessful at losing,
        fell|fallen short, not pan|panned out, not hold|stick, lost ground, all for nothing,
        nonresponder, non responder, only a few|couple days|hours, only a day|week, no dice,
        not get|getting|gotten anywhere, not reduce|decrease|lessen|reduced|decreased|lessened,
        tapped out, plateaued, backfired, gave|given up on, not|never kick|kicked in, not anymore,
        not any more|longer, not translate, lasted a|about-a|maybe-a|barely-a day|week|few-days,
        used to help|work, no longer do|does, not do a thing, waste of time, got nowhere,
        goals not met|achieved|reached, diminishing""",
    Cue.HELPED: """relief, relieve, relieved, relieving, help, helped, helping, helpful, improve,
        improved, improving, improvement, better, benefit, benefited, beneficial, respond,
        responded, responding, response, responsive, effective, effect, efficacy, success,
        successful, worked, working, work, controlled, control, controlling, alleviate, alleviated,
        alleviation, ease, eased, difference, luck, progress, results, doing|did|done well""",
    Cue.PERSISTS: """persist, persisted, persistent, persisting, continues|continued to,
        continues|continued with, still, unchanged, no change,
        remains|remained symptomatic|painful|unable|limited|obese|morbidly|severely,
        pain|symptoms remains|remained, came right back,
        no|without appreciable|real|much|any|meaningful change, without change,
        not resolve|let-up|subside|abate, not change|changed|meaningfully-changed|really-changed,
        no different, is|are|was|remains|remained|stays|stayed|about|much the same, the same weight,
        no change in sx|symptoms|pain|weight|wt, no change in her|his|the symptoms|pain|weight|knee,
        worse, worsened, worsening, progressed, returned, recurred, came back, ongoing pain""",
    Cue.HARMED: """intolerant, intolerance, intolerable, side|adverse effect|reaction|event, upset,
        nausea, nauseated, vomiting, diarrhea, gastritis, ulcer, bleed, bleeding, dyspepsia,
        heartburn, reflux, rash, hives, dizziness, drowsiness, sedation, constipation, palpitations,
        insomnia, jitteriness, tachycardia, pancreatitis, creatinine, kidney, renal, aki, melena,
        increased pain|knee-pain, allergic reaction, too painful, edema, leg|ankle swelling, gi,
        stomach, hyperglycemia, claustrophobia""",
    Cue.DESPITE: "despite, in spite of, even with|after|on|though, notwithstanding",
    Cue.TURN: """;, but, however, although, though, whereas, while, whilst, so, therefore, thus,
        hence, unfortunately, nevertheless, nonetheless, except, aside|apart from, other than,
        otherwise, which, and yet, and now, and then, and instead""",
    Cue.REASON: """because, due|owing|secondary to, 2/2, d/t, given her|his|the|a|an, since,
        in light|view of, positive|pos for, +, endorses, admits, complains|complaining of, c/o,
        presents, presenting, presented, cause|source|etiology|explanation of|for""",
    Cue.NOTHING: """not only|just, no doubt|question|wonder, gram negative, without|w/o|wo contrast,
        without and with, with and|or without, not limited to, but not limited to,
        not missed|miss|skipped|stopped, no missed, never misses|missed, not discontinued,
        if anything, function|mobility has declined, on scheduled, a while, hoping|hoped for,
        i am afraid, no change|changes|increase in|to,
        no significant|interval change, no significant interval change, non weight|contrast,
        non surgical|operative|op|steroidal|healing|pharmacologic|displaced|compliant|smoker,
        day|days|week|weeks history|hx, day|week history|hx of, history of present illness,
        in|since|of|last|from|until|early|late|mid|to|through May, heart|renal|kidney|liver failure,
        respiratory failure, prior to|authorization|auth, so far, as well, off and on, on and off,
        off work|label, at|to|from work, blood work, work up, risk factors, while on|taking|using,
        free weights|air|fluid|fragment, gluten|sugar|fat free, not at goal|target,
        above|at|below goal|target, was|been|were referred, needs help|assistance,
        relative to|contraindication|rest|sparing, cat|dog scan|bite|scratch,
        will|to|should continue|remain|stay""",
}

CUES = Phrases(
    ((cue, reach), listed)
    for reach, table in [
        (Reach.AHEAD, _AHEAD),
        (Reach.BACK, _BACK),
        (Reach.EITHER, _EITHER),
        (Reach.BOTH, _BOTH),
        (Reach.AHEAD, _PLAIN),
    ]
    for cue, listed in table.items()
)

SUBJECTS = stems("she he i we they there it patient pt")
AUXILIARIES = stems("is are was were be been being has have had do does did")

# Compared as written, since "uses" is a verb where "drug use" is not.
VERBS = frozenset(
    """is are was were has have had does did takes uses remains continues continue continued shows
    showed demonstrates demonstrated reveals revealed reports states notes describes rates tried
    failed completed underwent received started gets walks wears feels lives needs requires
    increase decrease reduce taking using""".split()
)

# Words that may stand between a cue and what it is about.
LIGHT = AUXILIARIES | stems(
    """a an the any all both also yet ever even really actually currently presently now today
    recently already still since then again subsequently later completely fully entirely
    clearly definitely to her his their its this that these those able seem seemed appear
    appeared"""
)

# After one of these a cue has no object: "was declined at that visit".
ENDINGS = stems(
    """, ; : ) ( and but in on at by for due because after last as today yesterday yet secondary
    since with within when bilaterally per so given until over during from this it them these"""
)

DEGREES = stems(
    """mild moderate severe marked advanced large small minimal prominent extensive moderately
    mildly severely markedly tricompartmental complete stable positive currently now only just"""
)
