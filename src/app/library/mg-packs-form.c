/* Which packs the outline draws on, and the files of packs. */

#include "config.h"

#include "app/library/mg-library-forms.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/dialogs/mg-alert.h"
#include "app/dialogs/mg-file-chooser.h"
#include "app/widgets/mg-parts.h"
#include "formats/mg-outline-file.h"
#include "formats/mg-packs.h"
#include "formats/mg-text-file.h"
#include "model/mg-library-edits.h"
#include "model/mg-pins.h"
#include "model/mg-text.h"

static const char *const pack_extensions[] = { &MG_PACK_SUFFIX[1], NULL };

static MgDocument *
get_document (gpointer inside)
{
  return mg_subject_get_document (
    mg_section_get_subject (MG_SECTION (gtk_widget_get_ancestor (inside, MG_TYPE_SECTION))));
}

static gboolean
is_chosen (MgDocument *document, const char *name)
{
  g_auto (GStrv) names = mg_outline_dup_pack_names (mg_document_get_outline (document));

  return g_strv_contains ((const char *const *) names, name);
}

static void
choose_pack (MgDocument *document, const char *name, gboolean chosen)
{
  g_auto (GStrv) names = mg_outline_dup_pack_names (mg_document_get_outline (document));
  g_autoptr (MgBuilder) builder = NULL;
  GVariantBuilder list;

  if (chosen == is_chosen (document, name))
    return;

  g_variant_builder_init (&list, G_VARIANT_TYPE_STRING_ARRAY);
  for (char **other = names; *other != NULL; other++)
    if (!g_str_equal (*other, name))
      g_variant_builder_add (&list, "s", *other);
  if (chosen)
    g_variant_builder_add (&list, "s", name);

  builder = mg_document_edit (document);
  mg_builder_pin (builder, "", "packs", g_variant_builder_end (&list));
  mg_document_commit (document, builder, _ ("Choose Packs"), NULL);
}

static void
on_toggled (GtkWidget *toggle)
{
  choose_pack (get_document (toggle), gtk_widget_get_name (toggle),
               gtk_switch_get_active (GTK_SWITCH (toggle)));
}

static void
refresh_toggle (gpointer toggle, MgChange what)
{
  gtk_switch_set_active (toggle, is_chosen (get_document (toggle), gtk_widget_get_name (toggle)));
}

/* One that the outline names is listed even if it is missing, so that it can be switched off. */
static void
list_packs (MgSubject *outline, const char *detail, GPtrArray *keys)
{
  g_auto (GStrv) found = mg_packs_list ();
  g_auto (GStrv) named = mg_outline_dup_pack_names (mg_subject_get_record (outline));

  for (char **name = found; *name != NULL; name++)
    g_ptr_array_add (keys, g_strdup (*name));
  for (char **name = named; *name != NULL; name++)
    if (!g_ptr_array_find_with_equal_func (keys, *name, g_str_equal, NULL))
      g_ptr_array_add (keys, g_strdup (*name));
}

static char *
describe_pack (const MgRecord *pack)
{
  guint n_items = mg_record_count (pack, "items"),
        n_templates = mg_record_count (pack, "templates");
  g_autofree char *items = g_strdup_printf (ngettext ("%u item", "%u items", n_items), n_items);
  g_autofree char *templates =
    g_strdup_printf (ngettext ("%u template", "%u templates", n_templates), n_templates);
  const char *notes = mg_record_get_text (pack, "notes");

  return g_strconcat (items, " · ", templates, notes != NULL ? "\n" : NULL, notes, NULL);
}

static GtkWidget *
make_pack_row (MgSubject *outline, const char *detail, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgRecord) pack = mg_pack_load (name, &error);
  const char *title = pack != NULL ? mg_record_get_text (pack, "title") : NULL;
  g_autofree char *about = pack != NULL ? describe_pack (pack) : g_strdup (error->message);
  g_autofree char *heading = g_markup_escape_text (title != NULL ? title : name, -1);
  g_autofree char *subtitle = g_markup_escape_text (about, -1);
  GtkWidget *toggle =
    g_object_new (GTK_TYPE_SWITCH, "name", name, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", heading, "subtitle", subtitle,
                                    "activatable-widget", toggle, NULL);

  adw_action_row_add_suffix (row, toggle);
  g_signal_connect (toggle, "notify::active", G_CALLBACK (on_toggled), NULL);
  mg_document_watch (mg_subject_get_document (outline), toggle, MG_CHANGE_OUTLINE, refresh_toggle);

  return GTK_WIDGET (row);
}

static void
add_pack (GtkWidget *button, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = file != NULL ? mg_pack_install (file, &error) : NULL;

  if (error != NULL)
    mg_alert_tell (button, _ ("Could Not Add the Pack"), error->message);
  if (name == NULL)
    return;

  choose_pack (get_document (button), name, TRUE);
  mg_document_reload_packs (get_document (button));
  mg_section_rebuild (MG_SECTION (gtk_widget_get_ancestor (button, MG_TYPE_SECTION)));
  mg_document_toast (get_document (button), _ ("Added the pack “%s”"), name);
}

static void
on_add (GtkWidget *button)
{
  mg_choose_file (button,
                  &(MgFileRequest){ .title = _ ("Add Pack"),
                                    .filter_name = _ ("Packs"),
                                    .extensions = pack_extensions },
                  add_pack);
}

static void
save_pack (GtkWidget *button, GFile *file)
{
  const MgOutline *outline = mg_document_get_outline (get_document (button));
  g_autoptr (MgRecord) pack = mg_outline_to_pack (outline, mg_record_get_text (outline, "title"));
  g_autoptr (GBytes) bytes = mg_pack_write (pack);
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;

  if (mg_file_replace (file, bytes, &error))
    mg_document_toast (get_document (button), "%s", _ ("Saved the library as a pack"));
  else
    mg_alert_tell (button, _ ("Could Not Save the Pack"), error->message);
}

static void
on_save (GtkWidget *button)
{
  const char *title = mg_record_get_text (mg_document_get_outline (get_document (button)), "title");
  g_autofree char *stem = mg_id_from_text (title != NULL ? title : "", "library");
  g_autofree char *name = g_strconcat (stem, MG_PACK_SUFFIX, NULL);

  mg_choose_file (button,
                  &(MgFileRequest){ .title = _ ("Save as Pack"),
                                    .save_as = name,
                                    .filter_name = _ ("Packs"),
                                    .extensions = pack_extensions },
                  save_pack);
}

static void
add_button (GtkBox *box, const char *label, void (*clicked) (GtkWidget *))
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  g_signal_connect (button, "clicked", G_CALLBACK (clicked), NULL);
  gtk_box_append (box, button);
}

void
mg_form_build_packs (GtkBox *form, MgSubject *outline)
{
  static const MgRowSource source = { list_packs, make_pack_row };
  MgSection *section = mg_section_new (outline, NULL);
  GtkBox *buttons =
    g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-top", 12, "margin-bottom", 4, NULL);

  mg_section_follow (section, &source, NULL, NULL);
  add_button (buttons, _ ("_Add Pack…"), on_add);
  add_button (buttons, _ ("_Save as Pack…"), on_save);
  gtk_box_append (GTK_BOX (section), GTK_WIDGET (buttons));
  gtk_box_append (GTK_BOX (section),
                  mg_caption_new (_ ("Saving makes a file of your own items, templates and "
                                     "obstacles, which any outline can add."),
                                  "dim-label"));
  gtk_box_append (form, GTK_WIDGET (section));
}
