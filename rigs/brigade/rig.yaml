name: brigade
summary: One lead plans and delegates. Workers come and go, and the other vendor reviews them.
edge_policy: enforce

pods:
  - id: hq
    members:
      - id: lead
        runtime: claude-code
        label: Plans, delegates and reports
        agent_ref: builtin:planner
        access: talk
