#include "config.h"

#include "app/widgets/mg-pin-toggle.h"

#include <glib/gi18n.h>

struct _MgPinToggle
{
  GtkButton parent_instance;

  int state; /* -1 until one is set */
};

G_DEFINE_FINAL_TYPE (MgPinToggle, mg_pin_toggle, GTK_TYPE_BUTTON)

static const struct
{
  const char *icon_name, *css_class, *tooltip;
} looks[] = {
  [MG_STATE_OPEN] = { "mg-open-symbolic", "open", N_ ("Open: click to pin") },
  [MG_STATE_GENERATED] = { "mg-spark-symbolic", "generated", N_ ("Generated: click to pin") },
  [MG_STATE_PINNED] = { "mg-pin-symbolic", "pinned", N_ ("Pinned: click to unpin") },
};

static void
mg_pin_toggle_class_init (MgPinToggleClass *klass)
{
}

static void
mg_pin_toggle_init (MgPinToggle *self)
{
  self->state = -1;

  gtk_widget_add_css_class (GTK_WIDGET (self), "flat");
  gtk_widget_add_css_class (GTK_WIDGET (self), "row-button");
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}

GtkWidget *
mg_pin_toggle_new (void)
{
  return g_object_new (MG_TYPE_PIN_TOGGLE, NULL);
}

const char *
mg_state_get_icon_name (MgState state)
{
  return looks[state].icon_name;
}

static char *
word_state (MgState state, const char *name)
{
  if (state == MG_STATE_PINNED)
    return g_strdup_printf (_ ("%s is pinned"), name);
  if (state == MG_STATE_GENERATED)
    return g_strdup_printf (_ ("%s is generated"), name);

  return g_strdup_printf (_ ("%s is open"), name);
}

void
mg_pin_toggle_set_state (MgPinToggle *self, MgState state, const char *name)
{
  g_autofree char *label = NULL;

  g_return_if_fail (MG_IS_PIN_TOGGLE (self));

  if (self->state == (int) state)
    return;

  if (self->state >= 0)
    gtk_widget_remove_css_class (GTK_WIDGET (self), looks[self->state].css_class);
  self->state = (int) state;

  label = word_state (state, name);
  gtk_widget_add_css_class (GTK_WIDGET (self), looks[state].css_class);
  gtk_button_set_icon_name (GTK_BUTTON (self), looks[state].icon_name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), _ (looks[state].tooltip));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}
