knee-imaging: {site: knee, terms: [osteophyte, joint space narrowing, subchondral sclerosis]}
hip-imaging: {like: knee-imaging, site: hip}
kellgren-lawrence: {kind: value, site: knee, terms: [Kellgren-Lawrence, KL]}
hip-kellgren-lawrence: {like: kellgren-lawrence, site: hip}
knee-pain-or-disability: {site: knee, terms: [pain]}
hip-pain-or-disability: {like: knee-pain-or-disability, site: hip}
knee-failed-care: {kind: failed_treatment, site: knee, terms: [physical therapy, NSAID]}
hip-failed-care: {like: knee-failed-care, site: hip}
knee-care-unsuitable: {site: knee, terms: [bone on bone]}
hip-care-unsuitable: {like: knee-care-unsuitable, site: hip}
joint-infection: {past: false, terms: [septic arthritis]}
urinary-or-dental-infection: {past: false, terms: [urinary tract infection]}
skin-infection: {past: false, terms: [cellulitis]}
progressive-neurological-disease: {terms: [amyotrophic lateral sclerosis]}
