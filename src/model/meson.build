core_sources += files(
  'mg-adventure-order.c',
  'mg-adventure-text.c',
  'mg-adventure.c',
  'mg-basics.c',
  'mg-domain.c',
  'mg-history.c',
  'mg-item-set.c',
  'mg-library.c',
  'mg-metrics.c',
  'mg-outline-types.c',
  'mg-outline.c',
  'mg-placeholder.c',
  'mg-random.c',
  'mg-record-list.c',
  'mg-record-type.c',
  'mg-record.c',
  'mg-script.c',
  'mg-text.c',
  'mg-variables.c',
)

subdir('world')
