// CCCAR against its baselines, on your own documents.
{
  tasks: ['../relations.jsonnet', '../triggers.jsonnet'],
  directions: ['en-ar'],
  methods: ['source_only', 'ladv', 'fmbert', 'cccar'],
  seeds: [13],
  fmbert_epochs: 1,
}
