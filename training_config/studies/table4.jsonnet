// Table 4 of the CCCAR paper: the ablations.
local paper = import 'paper.libsonnet';

{
  tasks: [paper.relations, paper.triggers, paper.arguments],
  directions: ['en-zh', 'en-ar'],
  methods: [
    'cccar',
    'cccar_no_class',
    'cccar_fixed_coefficient',
    'cccar_no_upos',
    'cccar_no_deprels',
    'cccar_no_word_category',
    'cccar_no_context_filter',
  ],
}
