/* The editor's body: the bounds, options or members of a generator. */

#include "config.h"

#include "app/widgets/mg-value-editor-private.h"

#include <glib/gi18n.h>

#include "app/widgets/mg-fields.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-picker.h"
#include "app/widgets/mg-value-text.h"
#include "model/mg-text.h"

static const struct
{
  const char *key, *label;
  MgValueForm form;
} board_members[] = {
  { "width", N_ ("Width"), MG_FORM_NUMBER },
  { "height", N_ ("Height"), MG_FORM_NUMBER },
  { "shape", N_ ("Shape"), MG_FORM_TEXT },
  { "density", N_ ("Guards per Cell"), MG_FORM_NUMBER },
  { "clearance", N_ ("Clearance"), MG_FORM_NUMBER },
  { "shields", N_ ("Shields"), MG_FORM_NUMBER },
  { "mines", N_ ("Mines"), MG_FORM_NUMBER },
  { "circuits", N_ ("Circuits"), MG_FORM_NUMBER },
  { "masks", N_ ("Masks"), MG_FORM_LIST },
};

static gboolean
is_range (const MgValueEditor *self)
{
  return self->form == MG_FORM_INT || self->form == MG_FORM_FLOAT;
}

static gboolean
has_members (const MgValueEditor *self)
{
  return self->form == MG_FORM_RECORD || self->form == MG_FORM_BOARD || self->form == MG_FORM_OTHER;
}

/* Parts stand in order at the top of the body, above its buttons. */
static MgValueEditor *
add_part (MgValueEditor *self, const char *name, const char *key)
{
  MgValueEditor *part = mg_value_editor_new (name);

  part->outer = self;
  part->key = g_strdup (key);
  mg_label_show (part->label, key != NULL || is_range (self) ? name : NULL);
  gtk_box_insert_child_after (self->body, GTK_WIDGET (part),
                              self->parts->len > 0 ? self->parts->pdata[self->parts->len - 1]
                                                   : NULL);
  g_ptr_array_add (self->parts, part);

  return part;
}

static void
on_remove (MgValueEditor *part)
{
  MgValueEditor *self = part->outer;

  g_ptr_array_remove (self->parts, part);
  gtk_box_remove (self->body, GTK_WIDGET (part));
  mg_value_editor_changed (self);
}

static void
build_removable (MgValueEditor *part, GVariant *value)
{
  g_autofree char *label = g_strdup_printf (_ ("Remove %s"), part->name);
  GtkWidget *button = mg_row_button_new ("list-remove-symbolic", label);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_remove), part);
  gtk_box_append (part->line, button);
  mg_value_editor_build (part, value, mg_value_get_form (value));
}

static void
add_button (MgValueEditor *self, GtkWidget *button)
{
  gtk_widget_set_halign (button, GTK_ALIGN_START);
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "small-button");
  gtk_box_append (self->body, button);
}

static void
add_command (MgValueEditor *self, const char *label, void (*callback) (MgValueEditor *))
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (callback), self);
  add_button (self, button);
}

/* Options */

static void
add_weight (MgValueEditor *part, GVariant *weight)
{
  g_autofree char *name = g_strdup_printf (_ ("Weight of %s"), part->name);
  g_autofree char *text = mg_value_to_text (weight);

  part->weight =
    g_object_new (GTK_TYPE_ENTRY, "text", text, "placeholder-text", "1", "width-chars", 3,
                  "max-width-chars", 3, "enable-undo", FALSE, "tooltip-text", _ ("Weight"), NULL);
  mg_widget_set_name (part->weight, name);
  g_signal_connect_swapped (part->weight, "changed", G_CALLBACK (mg_value_editor_changed), part);
  gtk_box_append (part->line, GTK_WIDGET (part->weight));
}

static MgValueEditor *
add_option (MgValueEditor *self, GVariant *value, GVariant *weight)
{
  g_autofree char *name = g_strdup_printf (_ ("Option %u"), self->parts->len + 1);
  MgValueEditor *part = add_part (self, name, NULL);

  if (self->form == MG_FORM_PICK)
    add_weight (part, weight);
  build_removable (part, value);

  return part;
}

static void
on_add_option (MgValueEditor *self)
{
  const MgValueEditor *last =
    self->parts->len > 0 ? self->parts->pdata[self->parts->len - 1] : NULL;
  g_autoptr (GVariant) value = mg_value_convert (NULL, last != NULL ? last->form : MG_FORM_TEXT);

  gtk_widget_grab_focus (GTK_WIDGET (add_option (self, value, NULL)));
  mg_value_editor_changed (self);
}

static void
build_option_rows (MgValueEditor *self, GVariant *options, GVariant *weights)
{
  for (gsize i = 0; i < g_variant_n_children (options); i++)
    {
      g_autoptr (GVariant) option = mg_parts_dup_nth (options, i);
      g_autoptr (GVariant) weight = weights != NULL ? mg_parts_dup_nth (weights, i) : NULL;

      add_option (self, option, weight);
    }

  add_command (self, _ ("Add Option"), on_add_option);
}

static GVariant *
read_lines (MgValueEditor *self)
{
  g_autofree char *text = mg_text_view_dup_text (self->lines);
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  GVariantBuilder options;
  guint n_options = 0;

  g_variant_builder_init (&options, G_VARIANT_TYPE ("av"));
  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0' && ++n_options > 0)
      g_variant_builder_add (&options, "v", g_variant_new_string (*line));
  if (n_options == 0 && self->form != MG_FORM_LIST)
    g_variant_builder_add (&options, "v", g_variant_new_string (""));

  return g_variant_ref_sink (g_variant_builder_end (&options));
}

static void
on_split_lines (MgValueEditor *self)
{
  g_autoptr (GVariant) options = read_lines (self);

  mg_value_editor_clear_body (self);
  build_option_rows (self, options, NULL);
  gtk_widget_grab_focus (self->parts->len > 0 ? self->parts->pdata[0] : self);
}

/* The options on a line each, or NULL if that would lose something. */
static char *
join_lines (GVariant *options)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gsize n_options = options != NULL ? g_variant_n_children (options) : 0;

  for (gsize i = 0; i < n_options; i++)
    {
      g_autoptr (GVariant) option = mg_parts_dup_nth (options, i);
      const char *line =
        mg_value_get_form (option) == MG_FORM_TEXT ? g_variant_get_string (option, NULL) : NULL;

      if (line == NULL || strpbrk (line, "\r\n") != NULL || (*line == '\0' && n_options > 1))
        return NULL;
      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line);
    }

  return g_strdup (text->str);
}

static void
build_options (MgValueEditor *self, GVariant *options, GVariant *weights)
{
  g_autofree char *text = weights == NULL ? join_lines (options) : NULL;
  g_autofree char *name = g_strdup_printf (_ ("Options of %s"), self->name);

  if (text == NULL)
    {
      build_option_rows (self, options, weights);
      return;
    }

  self->lines = mg_form_text_view_new ();
  mg_text_view_show_text (self->lines, text);
  mg_widget_set_name (self->lines, name);
  gtk_widget_add_css_class (GTK_WIDGET (self->lines), "options");
  g_signal_connect_object (gtk_text_view_get_buffer (self->lines), "changed",
                           G_CALLBACK (mg_value_editor_changed), self, G_CONNECT_SWAPPED);

  gtk_box_append (self->body, mg_caption_new (_ ("One on each line"), "dim-label"));
  gtk_box_append (self->body, GTK_WIDGET (self->lines));
  add_command (self, self->form == MG_FORM_PICK ? _ ("Weights and Nesting") : _ ("Nesting"),
               on_split_lines);
}

/* Members */

static MgValueEditor *
find_member (MgValueEditor *self, const char *key)
{
  for (guint i = 0; i < self->parts->len; i++)
    if (g_str_equal (MG_VALUE_EDITOR (self->parts->pdata[i])->key, key))
      return self->parts->pdata[i];

  return NULL;
}

static void
on_add_member (MgValueEditor *self, const char *name)
{
  g_autofree char *key = mg_id_from_name (name);
  g_autoptr (GVariant) value = mg_value_convert (NULL, MG_FORM_TEXT);

  if (find_member (self, key) == NULL)
    build_removable (add_part (self, key, key), value);
  gtk_widget_grab_focus (GTK_WIDGET (find_member (self, key)));
  mg_value_editor_changed (self);
}

static void
on_show_all (MgValueEditor *self)
{
  for (guint i = 0; i < self->parts->len; i++)
    gtk_widget_set_visible (self->parts->pdata[i], TRUE);
  gtk_widget_grab_focus (self->parts->pdata[0]);
  gtk_box_remove (self->body, gtk_widget_get_last_child (GTK_WIDGET (self->body)));
}

/* The preview of a variable that is a board has sliders for its plain numbers. */
static void
build_board_members (MgValueEditor *self, GVariant *members)
{
  for (guint i = 0; i < G_N_ELEMENTS (board_members); i++)
    {
      const char *key = board_members[i].key;
      g_autoptr (GVariant) value = g_variant_lookup_value (members, key, NULL);
      MgValueEditor *part = add_part (self, _ (board_members[i].label), key);

      part->optional = TRUE;
      mg_value_editor_build (part, value,
                             value != NULL ? mg_value_get_form (value) : board_members[i].form);
      if (g_str_equal (key, "shape"))
        gtk_entry_set_placeholder_text (part->entry, "cave, mask");
      gtk_widget_set_visible (GTK_WIDGET (part),
                              self->outer != NULL || (value != NULL ? part->form != MG_FORM_NUMBER
                                                                    : part->form == MG_FORM_TEXT));
    }

  if (self->outer == NULL)
    add_command (self, _ ("Show All Arguments"), on_show_all);
}

static void
build_members (MgValueEditor *self, GVariant *members)
{
  GtkWidget *button;
  GVariantIter iter;
  const char *key;
  GVariant *value;

  if (self->form == MG_FORM_BOARD)
    build_board_members (self, members);

  g_variant_iter_init (&iter, members);
  while (g_variant_iter_loop (&iter, "{&sv}", &key, &value))
    if (find_member (self, key) == NULL)
      build_removable (add_part (self, key, key), value);

  if (self->form == MG_FORM_BOARD)
    return;

  button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Add Field"), NULL);
  mg_widget_set_name (button, _ ("Add Field"));
  mg_menu_button_ask_name (GTK_MENU_BUTTON (button), _ ("Name of the field"),
                           (MgNameFunc) on_add_member, self);
  add_button (self, button);
}

void
mg_value_editor_build_parts (MgValueEditor *self, GVariant *value)
{
  g_autoptr (GVariant) parts = value != NULL ? mg_value_dup_parts (value) : NULL;
  g_autoptr (GVariant) weights =
    self->form == MG_FORM_PICK ? g_variant_lookup_value (value, "weights", NULL) : NULL;

  if (has_members (self))
    build_members (self, parts);
  else if (!is_range (self))
    build_options (self, parts, weights);

  for (guint i = 0; is_range (self) && i < 2; i++)
    {
      g_autoptr (GVariant) bound = mg_parts_dup_nth (parts, i);

      mg_value_editor_build (add_part (self, i == 0 ? _ ("From") : _ ("To"), NULL), bound,
                             mg_value_get_form (bound));
    }
}

/* Reading back */

static double
get_number (GVariant *number)
{
  return g_variant_is_of_type (number, G_VARIANT_TYPE_INT64) ? (double) g_variant_get_int64 (number)
                                                             : g_variant_get_double (number);
}

static const char *
find_range_fault (MgValueEditor *self, GVariant *bounds)
{
  g_autoptr (GVariant) least = mg_parts_dup_nth (bounds, 0);
  g_autoptr (GVariant) most = mg_parts_dup_nth (bounds, 1);

  if (self->form == MG_FORM_INT && (g_variant_is_of_type (least, G_VARIANT_TYPE_DOUBLE) ||
                                    g_variant_is_of_type (most, G_VARIANT_TYPE_DOUBLE)))
    return _ ("Enter whole numbers");

  if (mg_value_get_form (least) == MG_FORM_NUMBER && mg_value_get_form (most) == MG_FORM_NUMBER &&
      get_number (least) > get_number (most))
    return _ ("The range ends before it starts");

  return NULL;
}

/* Stores NULL if every weight is left empty. */
static const char *
read_weights (MgValueEditor *self, GVariant **weights)
{
  g_auto (GVariantBuilder) list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("av"));
  gboolean any = FALSE;
  double total = 0;

  for (guint i = 0; i < self->parts->len; i++)
    {
      const char *text = gtk_editable_get_text (MG_VALUE_EDITOR (self->parts->pdata[i])->weight);
      g_autoptr (GVariant) weight = mg_number_from_text (*text != '\0' ? text : "1");

      if (weight == NULL || get_number (weight) < 0)
        return _ ("A weight is a number from 0 up");

      any |= *text != '\0';
      total += get_number (weight);
      g_variant_builder_add (&list, "v", weight);
    }

  *weights = any ? g_variant_ref_sink (g_variant_builder_end (&list)) : NULL;

  return any && total == 0 ? _ ("At least one weight must be above 0") : NULL;
}

static GVariant *
read_editors (MgValueEditor *self)
{
  g_auto (GVariantBuilder) parts =
    G_VARIANT_BUILDER_INIT (has_members (self) ? G_VARIANT_TYPE_VARDICT : G_VARIANT_TYPE ("av"));

  for (guint i = 0; i < self->parts->len; i++)
    {
      MgValueEditor *part = self->parts->pdata[i];
      g_autoptr (GVariant) value = NULL;

      if (!mg_value_editor_read (part, &value))
        return NULL;

      if (part->key == NULL)
        g_variant_builder_add (&parts, "v", value);
      else if (value != NULL)
        g_variant_builder_add (&parts, "{sv}", part->key, value);
    }

  return g_variant_ref_sink (g_variant_builder_end (&parts));
}

gboolean
mg_value_editor_read_parts (MgValueEditor *self, GVariant **value)
{
  g_autoptr (GVariant) parts = self->lines != NULL ? read_lines (self) : read_editors (self);
  g_autoptr (GVariant) weights = NULL;
  gboolean is_empty = parts != NULL && g_variant_n_children (parts) == 0;
  const char *fault = NULL;

  if (parts == NULL)
    return FALSE;

  if (is_range (self))
    fault = find_range_fault (self, parts);
  else if (is_empty && !has_members (self) && self->form != MG_FORM_LIST)
    fault = _ ("Add an option to choose from");
  else if (self->form == MG_FORM_PICK)
    fault = read_weights (self, &weights);

  if (fault == NULL && !(is_empty && self->optional))
    *value = mg_value_from_parts (self->form, parts, weights);

  return mg_value_editor_complain (self, fault);
}
