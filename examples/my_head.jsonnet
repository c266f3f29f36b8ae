// relations.jsonnet with the head of the package my_heads. Run it from this directory.
(import '../training_config/relations.jsonnet') {
  head:: { type: 'biaffine', hidden_dim: 64, none_margin: 0.5 },
}
