name: factory
summary: A lead plans larger goals, and routes them through design, building, QA and review.
culture_file: builtin:teamwork
edge_policy: enforce

pods:
  - id: orch
    members:
      - id: lead
        runtime: codex
        label: Plans each goal, and routes its work
        agent_ref: builtin:lead
        access: read
      - id: advisor
        runtime: claude-code
        label: Advises on scope and priority
        agent_ref: builtin:advisor
        access: read
    edges:
      - { kind: collaborates_with, from: advisor, to: lead }

  - id: dev
    members:
      - id: build
        runtime: claude-code
        label: Builds changes
        agent_ref: builtin:builder
      - id: qa
        runtime: codex
        label: Tries changes as a user would
        agent_ref: builtin:qa
      - id: design
        runtime: claude-code
        label: Turns vague goals into concrete behaviour
        agent_ref: builtin:designer
    edges:
      - { kind: delegates_to, from: build, to: qa }

  - id: review
    members:
      - id: r1
        runtime: claude-code
        label: Reviews finished work on request
        agent_ref: builtin:reviewer
        access: read
      - id: r2
        runtime: codex
        label: Reviews finished work on request
        agent_ref: builtin:reviewer
        access: read

edges:
  - { kind: delegates_to, from: orch.lead, to: dev.build }
  - { kind: delegates_to, from: orch.lead, to: dev.design }
  - { kind: delegates_to, from: orch.lead, to: dev.qa }
  - { kind: delegates_to, from: orch.lead, to: review.r1 }
  - { kind: delegates_to, from: orch.lead, to: review.r2 }
  - { kind: can_observe, from: review.r1, to: dev.build }
  - { kind: can_observe, from: review.r1, to: dev.design }
  - { kind: can_observe, from: review.r2, to: dev.build }
  - { kind: can_observe, from: review.r2, to: dev.qa }
