openapi: 3.1.0
info:
  title: Chartproof
  version: "1"
  description: Each request brings the chart. Replies may hold more fields than are listed here.
servers:
  - url: http://127.0.0.1:8000
security:
  - key: []
paths:
  /api/justify:
    post:
      operationId: justify
      summary: Check a chart against a policy, and write what it proves
      parameters:
        - &patient {name: patient, in: query, schema: {type: string}, description: Where the Bundle holds several}
        - &order {name: order, in: query, schema: {type: string}, description: The order's reference}
        - &code {name: code, in: query, schema: {type: string}, description: A CPT or HCPCS code}
        - &side {name: side, in: query, schema: {enum: [left, right]}}
        - &policy {name: policy, in: query, schema: {type: string}, description: A policy's id}
        - &date {name: date, in: query, schema: {type: string, format: date}, description: The date of service}
        - &ordered {name: ordered, in: query, schema: {type: string, format: date}, description: For a request that is not from the chart}
        - &payer {name: payer, in: query, schema: {type: string}, description: A payer's id}
        - &coverage {name: coverage, in: query, schema: {type: string}, description: The coverage's reference}
        - &stage {name: stage, in: query, schema: {type: string}, description: Such as first or repeat}
        - &billed_as {name: billed_as, in: query, schema: {type: string}, description: For an order that has only the EHR's own code}
        - &member_id {name: member_id, in: query, schema: {type: string, maxLength: 80}, description: Where the coverage lacks it}
        - &payer_name {name: payer_name, in: query, schema: {type: string, maxLength: 80}, description: Where the coverage lacks it}
        - {name: save, in: query, schema: {type: boolean, default: false}, description: Keep the case}
      requestBody: &bundle
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Bundle"}
      responses: &result
        "200":
          description: The result, whatever the decision
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Result"}
        default: {$ref: "#/components/responses/Error"}
  /api/cases/{case_id}/acts:
    post:
      operationId: act
      summary: Confirm, dismiss, tie, attest, look, pick or attach
      parameters:
        - &case_id {name: case_id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bundle, act]
              additionalProperties: false
              properties:
                bundle: {$ref: "#/components/schemas/Bundle"}
                act: {$ref: "#/components/schemas/Act"}
                file: {type: string, contentEncoding: base64, description: What is attached}
      responses: *result
  /api/cases/{case_id}/acts/{act_id}/undo:
    post:
      operationId: undo
      summary: Take an act back
      parameters:
        - *case_id
        - {name: act_id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bundle]
              properties:
                bundle: {$ref: "#/components/schemas/Bundle"}
      responses: *result
  /api/eligibility/read:
    post:
      operationId: read271
      summary: Judge a saved 271
      parameters:
        - *date
        - *code
        - &service_type {name: service_type, in: query, schema: {type: string}, description: "X12 service types, such as 2,50"}
        - &allowed {name: allowed, in: query, schema: {type: string}, description: The allowed amount in dollars}
        - &network {name: network, in: query, schema: {enum: [in, out]}}
      requestBody:
        required: true
        content:
          text/plain:
            schema: {type: string}
      responses: &eligibility
        "200":
          description: A decision for each person. No booking is cleared
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Eligibility"}
        default: {$ref: "#/components/responses/Error"}
  /api/eligibility/check:
    post:
      operationId: checkEligibility
      summary: Send a 270 for the chart's order, and judge the answer
      parameters:
        - *patient
        - *order
        - *code
        - *side
        - *policy
        - *date
        - *ordered
        - *payer
        - *coverage
        - *stage
        - *billed_as
        - *member_id
        - *payer_name
        - *service_type
        - *allowed
        - *network
      requestBody: *bundle
      responses: *eligibility
  /api/codes/check:
    post:
      operationId: checkCodes
      summary: Whether each code exists, and whether a note documents it
      parameters:
        - *date
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [codes]
              additionalProperties: false
              properties:
                codes: {type: array, maxItems: 500, items: {type: string}}
                date: {type: string, format: date}
                note: {type: string, maxLength: 500000}
      responses:
        "200":
          description: One item for each code
          content:
            application/json:
              schema:
                type: object
                required: [codes]
                properties:
                  codes: {type: array, items: {$ref: "#/components/schemas/Code"}}
        default: {$ref: "#/components/responses/Error"}
components:
  securitySchemes:
    key: {type: http, scheme: bearer, description: From `chartproof keys create`}
  responses:
    Error:
      description: 401 without a key, 404 for an unknown case or act, 422 for bad input, 503 while the database is down
      content:
        application/json:
          schema:
            type: object
            required: [error]
            properties:
              error:
                type: object
                required: [code, message]
                properties:
                  code: {type: string}
                  message: {type: string}
  schemas:
    Bundle:
      type: object
      description: A FHIR R4 Bundle
      required: [resourceType]
      properties:
        resourceType: {const: Bundle}
    Result:
      type: object
      required: [format, patient, decision, confidence, policy, criteria, sentences, gaps, notices, order, reads]
      properties:
        case: {type: string, description: The id of a saved case}
        act: {type: string, description: The id of the act that was made}
        format: {type: integer}
        patient: {type: string}
        decision: {enum: [ready, review, not_met, no_policy]}
        confidence: {type: number, minimum: 0, maximum: 1}
        policy:
          type: [object, "null"]
          required: [id, version, source]
          properties:
            id: {type: string}
            version: {type: string}
            source: {type: string}
        criteria:
          type: array
          items:
            type: object
            required: [id, status, label]
            properties:
              id: {type: string}
              status: {enum: [met, not_met, unknown, not_applicable]}
              label: {type: string}
              suggestions: {type: array, items: {type: object, required: [reference, quote, stance]}}
        sentences:
          type: array
          items:
            type: object
            required: [criterion, text, citations]
            properties:
              criterion: {type: string}
              text: {type: string}
              citations: {type: array, items: {$ref: "#/components/schemas/Citation"}}
        gaps:
          type: array
          items:
            type: object
            required: [criterion, reason, detail, next_step]
            properties:
              criterion: {type: string}
              reason: {type: string}
              detail: {type: string}
              next_step: {type: string}
              ready_on: {type: [string, "null"], format: date}
        codes: {type: array, items: {$ref: "#/components/schemas/Code"}}
        notices: {type: array, items: {type: string}}
        order: {type: object}
        reads: {type: array, items: {type: object}}
    Citation:
      type: object
      description: A field, a passage, a search or an attestation
      additionalProperties: false
      properties:
        reference: {type: string}
        path: {type: string}
        value: {}
        url: {type: string}
        quote: {type: string}
        page: {type: integer}
        search: {type: string}
        found: {type: integer}
        attested_by: {type: string}
    Act:
      type: object
      required: [kind]
      properties:
        kind: {enum: [confirm, dismiss, tie, attest, look, attach, pick]}
        criterion: {type: string}
        reference: {type: string}
        quote: {type: string}
        page: {type: integer}
        rules_out: {type: boolean}
        value: {type: string}
        length: {type: string}
        date: {type: string}
        signed: {type: boolean}
        reason: {type: string}
        clinician: {type: string}
        title: {type: string}
        section: {enum: [diagnosis, treatment, findings]}
    Code:
      type: object
      required: [code, status, support]
      properties:
        code: {type: string}
        status: {enum: [valid, not_billable, not_found, unverifiable]}
        support: {enum: [supported, not_supported, unclear, not_checked]}
        why: {type: string}
        citations: {type: array, items: {$ref: "#/components/schemas/Citation"}}
    Eligibility:
      type: object
      required: [people]
      properties:
        people:
          type: array
          items:
            type: object
            required: [decision, reasons]
            properties:
              decision: {enum: [cleared, needs_authorization, inactive, indeterminate]}
              reasons: {type: array, items: {type: object, required: [text]}}
        exchange: {type: object, description: "After a check: the 270, the 271, and whether it was a test or simulated"}
