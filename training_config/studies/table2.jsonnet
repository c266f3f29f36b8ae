// Table 2 of the CCCAR paper: event arguments and relations, in six directions.
local paper = import 'paper.libsonnet';

{
  tasks: [paper.arguments, paper.relations],
  directions: paper.directions,
  methods: paper.methods,
}
