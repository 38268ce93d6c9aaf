#include "config.h"

#include "app/widgets/mg-fields.h"

struct _MgSwitchField
{
  MgFormField parent_instance;

  GtkSwitch *toggle;
};

G_DEFINE_FINAL_TYPE (MgSwitchField, mg_switch_field, MG_TYPE_FORM_FIELD)

static void
on_toggled (MgSwitchField *self)
{
  mg_form_field_emit_edited (MG_FORM_FIELD (self),
                             g_variant_new_boolean (gtk_switch_get_active (self->toggle)));
}

static GtkWidget *
mg_switch_field_build (MgFormField *field)
{
  MgSwitchField *self = MG_SWITCH_FIELD (field);

  self->toggle = GTK_SWITCH (gtk_switch_new ());
  g_signal_connect_swapped (self->toggle, "notify::active", G_CALLBACK (on_toggled), self);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->toggle));

  return GTK_WIDGET (self->toggle);
}

static void
mg_switch_field_refresh (MgFormField *field, GVariant *fallback, const char *placeholder)
{
  GVariant *value =
    mg_form_field_get_value (field) != NULL ? mg_form_field_get_value (field) : fallback;

  gtk_switch_set_active (MG_SWITCH_FIELD (field)->toggle,
                         value != NULL && g_variant_get_boolean (value));
}

static void
mg_switch_field_class_init (MgSwitchFieldClass *klass)
{
  MG_FORM_FIELD_CLASS (klass)->build = mg_switch_field_build;
  MG_FORM_FIELD_CLASS (klass)->refresh = mg_switch_field_refresh;
}

static void
mg_switch_field_init (MgSwitchField *self)
{
}
