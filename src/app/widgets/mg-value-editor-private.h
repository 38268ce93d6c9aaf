/* What the two halves of the value editor share. */

#pragma once

#include "app/widgets/mg-value-editor.h"
#include "app/widgets/mg-value-form.h"

G_BEGIN_DECLS

struct _MgValueEditor
{
  GtkBox parent_instance;

  GtkBox *line, *body;
  GtkLabel *label, *complaint;
  GtkEntry *entry;
  GtkSwitch *toggle;
  GtkMenuButton *form_button;

  MgValueEditor *outer; /* NULL for the variable itself */
  char *name;
  char *key;           /* in the outer record */
  gboolean optional;   /* whether it is left out when it is empty */
  GtkEditable *weight; /* in the outer pick */

  MgValueForm form;
  GPtrArray *parts;   /* their editors, which the body owns */
  GtkTextView *lines; /* in their place, for options that are all plain text */
  GVariant *value;    /* the last that made sense */
  gboolean building;
};

/* With a NULL value it is an empty one of the form. */
void mg_value_editor_build (MgValueEditor *self, GVariant *value, MgValueForm form);
void mg_value_editor_clear_body (MgValueEditor *self);
void mg_value_editor_changed (MgValueEditor *self);
/* FALSE if something entered makes no sense. The value is NULL for what is optional and empty. */
gboolean mg_value_editor_read (MgValueEditor *self, GVariant **value);
gboolean mg_value_editor_complain (MgValueEditor *self, const char *message);

void mg_value_editor_build_parts (MgValueEditor *self, GVariant *value);
gboolean mg_value_editor_read_parts (MgValueEditor *self, GVariant **value);

G_END_DECLS
