/* The field for a script: highlighting, completion of speakers and placeholders, indentation for
 * choices, and under it a preview with the real names. */

#pragma once

#include "app/widgets/mg-form-field.h"

G_BEGIN_DECLS

#define MG_TYPE_SCRIPT_FIELD (mg_script_field_get_type ())

G_DECLARE_FINAL_TYPE (MgScriptField, mg_script_field, MG, SCRIPT_FIELD, MgFormField)

G_END_DECLS
