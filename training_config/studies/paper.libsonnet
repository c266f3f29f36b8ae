// What the grids of Nguyen et al. (2021) share.
{
  relations: '../gate_cccar_en_ar.jsonnet',
  arguments: '../gate_cccar_arguments_en_ar.jsonnet',
  triggers: '../crf_cccar_en_ar.jsonnet',
  directions: ['en-zh', 'en-ar', 'zh-en', 'zh-ar', 'ar-en', 'ar-zh'],
  methods: ['source_only', 'ladv', 'fmbert', 'cccar'],
}
