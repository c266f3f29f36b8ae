// The default method against CCCAR and training on the source alone, on your own documents.
{
  tasks: ['../relations.jsonnet', '../triggers.jsonnet'],
  directions: ['en-ar'],
  methods: ['source_only', 'cccar', 'self_training'],
  seeds: [13, 14],
}
