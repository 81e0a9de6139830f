# Start this team with `rig up`. Check it with `rig spec preflight`, and see it with `rig spec show`.
name: example
edge_policy: enforce # Work goes only along the edges below.
# approval: ask # You approve each plan. The default, auto, asks only what only you can answer.

pods:
  - id: dev
    members:
      - id: build # Its address is dev-build@NAME.
        runtime: claude-code # Or codex, pi, terminal.
        agent_ref: builtin:builder # A ready-made role, or local:FOLDER for an agent.yaml.
        # model: opus
        # cwd: backend # Relative to this file. Without it, the seat works where you run `rig up`.
      - id: review
        runtime: codex
        agent_ref: builtin:reviewer
        access: read # Or talk (no shell, no files), or write, the default.
        instructions: | # Your own words, with or without a ready-made role.
          Check that each change comes with a test.
    edges: # `rig do` gives goals to the seat at the top of delegates_to.
      - { kind: delegates_to, from: build, to: review }
