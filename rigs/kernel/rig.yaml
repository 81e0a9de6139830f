name: kernel
summary: An operator that watches your other teams, and helps to set them up.
edge_policy: enforce

pods:
  - id: operator
    members:
      - id: agent
        runtime: claude-code
        label: Looks after the other teams
        agent_ref: builtin:operator
