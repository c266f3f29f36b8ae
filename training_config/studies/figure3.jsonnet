// Figure 3 of the CCCAR paper: learning curves. `crossree plot curves` draws them.
local paper = import 'paper.libsonnet';

{
  tasks: [paper.relations, paper.triggers, paper.arguments],
  directions: ['en-zh'],
  methods: ['source_only', 'cccar'],
  fractions: [0.2, 0.4, 0.6, 0.8, 1],
}
