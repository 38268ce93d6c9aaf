/* A target for each of our parsers. Each takes any bytes, and aborts if a promise is broken. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *name; /* of its folders in seeds/ and findings/ */
  void (*run) (GBytes *bytes, const char *file_name);
  const char *file_name;
} MgFuzzTarget;

/* Up to one with no name. */
extern const MgFuzzTarget mg_fuzz_targets[];
