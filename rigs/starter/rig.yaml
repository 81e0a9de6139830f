name: starter
summary: One agent builds a change, and another checks it.
edge_policy: enforce

pods:
  - id: dev
    members:
      - id: build
        runtime: claude-code
        label: Builds each change, and sees it through
        agent_ref: builtin:builder
      - id: review
        runtime: codex
        label: Checks each change independently
        agent_ref: builtin:reviewer
    edges:
      - { kind: delegates_to, from: build, to: review }
