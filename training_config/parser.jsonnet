// A UPOS tagger and dependency parser, from the .conllu files in CROSSREE_DATA.
// Name its model.tar.gz in CROSSREE_TREES to use its trees.
local parser = import 'lib/parser.libsonnet';

parser {
  epochs:: 10,
}
