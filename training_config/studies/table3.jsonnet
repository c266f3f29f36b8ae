// Table 3 of the CCCAR paper: event triggers, in six directions.
local paper = import 'paper.libsonnet';

{
  tasks: [paper.triggers],
  directions: paper.directions,
  methods: paper.methods,
}
