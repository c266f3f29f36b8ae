// Table 5 of the structure-transfer paper: three structures, from English to three languages.
{
  tasks: ['tree_lstm_event.libsonnet'],
  directions: ['en-es', 'en-ru', 'en-uk'],
  methods: ['source_only'],
  structures: ['bi_lstm', 'tree_lstm', 'transformer'],
  precision_and_recall: true,
}
