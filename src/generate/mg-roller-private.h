/* What the generators and their check share. */

#pragma once

#include "generate/mg-roller.h"

G_BEGIN_DECLS

typedef enum
{
  MG_GENERATOR_INT,
  MG_GENERATOR_FLOAT,
  MG_GENERATOR_PICK,
  MG_GENERATOR_TAKE,
  MG_GENERATOR_CYCLE,
  MG_GENERATOR_RECORD,
  MG_GENERATOR_BOARD,
  MG_GENERATOR_NONE,
} MgGenerator;

/* Sets a full reference to the arguments, unless it returns MG_GENERATOR_NONE. */
MgGenerator mg_variable_open (GVariant *variable, GVariant **arguments);

gboolean mg_value_is_list (GVariant *value);
/* A full reference to an element of a list, out of its box. */
GVariant *mg_value_dup_nth (GVariant *list, gsize index);
gboolean mg_value_get_number (GVariant *value, double *number);

/* Arguments that are generators pass, as they are checked again once they are rolled. */
gboolean
mg_generator_check (MgGenerator generator, GVariant *arguments, GVariant *weights, GError **error);

G_END_DECLS
