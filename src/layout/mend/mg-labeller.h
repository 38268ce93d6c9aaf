/* Places the labels that are missing, have changed size or are covered. */

#pragma once

#include "layout/mend/mg-field.h"

G_BEGIN_DECLS

/* The field must hold all the nodes and no labels, and every edge must have a route. */
void mg_field_mend_labels (MgField *field);

G_END_DECLS
