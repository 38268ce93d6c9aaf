/* What the form of an entry has beyond its members. */

#include "config.h"

#include "app/library/mg-library-forms.h"

#include <glib/gi18n.h>

#include "app/inspector/mg-record-rows.h"
#include "app/widgets/mg-member-row.h"
#include "app/widgets/mg-parts.h"
#include "generate/fill/mg-fill.h"
#include "model/mg-references.h"
#include "model/mg-tag-edits.h"

#define N_SAMPLES 3

const MgRecord *
mg_find_pack_with (MgDocument *document, const char *list, const char *id)
{
  GPtrArray *packs = mg_document_get_packs (document);
  gboolean is_tag = g_str_equal (list, "tags");

  for (guint i = 0; i < packs->len; i++)
    {
      const MgRecord *pack = packs->pdata[i];

      if (!is_tag && mg_record_find (pack, list, id) != NULL)
        return pack;

      for (guint k = 0; is_tag && k < mg_record_count (pack, "items"); k++)
        if (mg_item_has_tag (mg_record_nth (pack, "items", k), id))
          return pack;
    }

  return NULL;
}

/* Samples. A key is a number, a heading and a remark, on a line each. */

static void
append_item (GString *text, const MgAdventure *sample, guint item, gboolean first)
{
  g_string_append_printf (text, "%s%s", first ? "" : " + ",
                          item != MG_NONE ? sample->items[item].name : "?");
}

static void
describe_trade (GString *text, const MgAdventure *sample)
{
  const MgPuzzle *puzzle = &sample->puzzles[0];

  g_string_append_printf (text, "%s\n", mg_adventure_name_puzzle (sample, 0));
  for (guint i = 0; i < puzzle->links_in.len; i++)
    append_item (text, sample, sample->links[puzzle->links_in.at[i]].item, i == 0);
  if (puzzle->n_gives > 0)
    g_string_append (text, puzzle->links_in.len > 0 ? " → " : "→ ");
  for (guint i = 0; i < puzzle->n_gives; i++)
    append_item (text, sample, sample->gives[puzzle->first_give + i].item, i == 0);
}

/* An item is sampled through a template that gives nothing else. */
static char *
add_giver (MgBuilder *builder, const MgRecord *item)
{
  char *id = mg_record_make_id (builder, "templates", "sample");
  g_autofree char *domain = g_strconcat ("#", mg_record_get_id (item), NULL);

  mg_record_set_text (mg_record_add (mg_record_add (builder, "templates", id), "gives", "item"),
                      "domain", MG_LAYER_PINNED, domain);

  return id;
}

static void
list_samples (MgSubject *subject, const char *round, GPtrArray *keys)
{
  MgDocument *document = mg_subject_get_document (subject);
  const MgRecord *entry = mg_subject_get_record (subject);
  gboolean is_item = mg_subject_get_record_type (subject) == &mg_item_type;
  g_autoptr (MgBuilder) builder = mg_document_edit (document);
  g_autofree char *id = is_item ? add_giver (builder, entry) : g_strdup (mg_record_get_id (entry));
  g_autoptr (MgOutline) outline = mg_builder_seal (builder);
  guint32 first_seed = (guint32) g_ascii_strtoull (round, NULL, 10) * N_SAMPLES;

  if (is_item && mg_record_get_integer (entry, "stock") <= 1)
    return;

  for (guint i = 0; i < N_SAMPLES; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MgOutline) rolled =
        mg_fill_sample (outline, mg_document_get_packs (document), id, first_seed + i, &error);
      g_autoptr (MgAdventure) sample = rolled != NULL ? mg_adventure_new (rolled) : NULL;
      GString *key = g_string_new (NULL);

      g_string_append_printf (key, "%u\n", i);
      if (sample == NULL)
        g_string_append_printf (key, "%s\n%s", _ ("No Sample"), error->message);
      else if (is_item)
        append_item (key, sample, sample->gives[0].item, TRUE);
      else
        describe_trade (key, sample);

      g_ptr_array_add (keys, g_string_free (key, FALSE));
      if (sample == NULL)
        return;
    }
}

static GtkWidget *
make_sample_row (MgSubject *subject, const char *round, const char *key)
{
  g_auto (GStrv) lines = g_strsplit (key, "\n", 3);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", lines[1], "xalign", 0.0, "wrap", TRUE,
                                     "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  if (lines[2] != NULL && *lines[2] != '\0')
    gtk_box_append (box, mg_caption_new (lines[2], "dim-label"));

  return mg_plain_row_new (GTK_WIDGET (box));
}

static void
on_roll_again (MgSection *section)
{
  g_autofree char *round = g_strdup_printf (
    "%" G_GUINT64_FORMAT, g_ascii_strtoull (mg_section_get_detail (section), NULL, 10) + 1);

  mg_section_set_detail (section, round);
}

static GtkWidget *
new_samples_section (MgSubject *entry)
{
  static const MgRowSource source = { list_samples, make_sample_row, .is_costly = TRUE };
  MgSection *section = mg_section_new (entry, _ ("Sample Rolls"));
  GtkWidget *again = mg_row_button_new ("mg-dice-symbolic", _ ("Roll Again"));

  g_signal_connect_swapped (again, "clicked", G_CALLBACK (on_roll_again), section);
  mg_section_add_action (section, again);
  mg_section_follow (section, &source, "0",
                     _ ("With a stock above 1, each use of an item rolls its variables anew"));

  return GTK_WIDGET (section);
}

/* Uses. A key is a path and a remark, on a line each. */

static void
add_use (GPtrArray *keys, GHashTable *seen, const char *path, const char *remark)
{
  char *key = g_strconcat (path, "\n", remark, NULL);

  if (g_hash_table_add (seen, key))
    g_ptr_array_add (keys, g_strdup (key));
}

static const char *
word_use (const MgRecordType *used, const MgRecordType *user, const char *path)
{
  if (user == &mg_need_type || user == &mg_give_type || user == &mg_slot_type)
    return strstr (path, "/needs/") != NULL ? _ ("Needs it") : _ ("Gives it");
  if (user == used)
    return _ ("Is made from it or names it");

  return user == &mg_puzzle_type && used == &mg_item_type ? _ ("Mentions it")
                                                          : mg_name_record_type (user);
}

static void
list_receivers (MgSubject *item, GPtrArray *keys, GHashTable *seen)
{
  const MgAdventure *adventure = mg_document_get_adventure (mg_subject_get_document (item));
  guint index =
    mg_record_index (adventure->outline, "items", mg_record_get_id (mg_subject_get_record (item)));

  for (guint i = 0; index != MG_NONE && i < adventure->n_links; i++)
    if (adventure->links[i].item == index)
      {
        g_autofree char *path =
          mg_path_new ("puzzles", adventure->puzzles[adventure->links[i].to].id, NULL);

        add_use (keys, seen, path, _ ("Needs it"));
      }
}

static void
list_uses (MgSubject *entry, const char *list, GPtrArray *keys)
{
  const MgRecordType *type = mg_subject_get_record_type (entry);
  g_auto (GStrv) paths =
    mg_outline_find_uses (mg_document_get_outline (mg_subject_get_document (entry)), list,
                          mg_record_get_id (mg_subject_get_record (entry)));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (char **path = paths; *path != NULL; path++)
    {
      const MgRecordType *user = mg_path_get_record_type (*path);
      gboolean is_part = strstr (*path, "/needs/") != NULL || strstr (*path, "/gives/") != NULL;
      g_autofree char *whole = is_part ? mg_path_dup_parent (*path) : g_strdup (*path);

      /* A map's legend only repeats what its gates say. */
      if (strstr (*path, "/legend/") == NULL)
        add_use (keys, seen, whole, word_use (type, user, *path));
    }

  if (type == &mg_item_type)
    list_receivers (entry, keys, seen);
}

static GtkWidget *
make_use_row (MgSubject *entry, const char *list, const char *key)
{
  g_auto (GStrv) lines = g_strsplit (key, "\n", 2);

  return mg_record_row_new (mg_subject_get_document (entry), lines[0], lines[1]);
}

void
mg_form_build_entry (GtkBox *form, MgSubject *entry)
{
  static const MgRowSource source = { list_uses, make_use_row, .is_costly = TRUE };
  const MgRecordType *type = mg_subject_get_record_type (entry);
  g_autofree char *list =
    g_strndup (mg_subject_get_path (entry), strcspn (mg_subject_get_path (entry), "/"));
  MgSection *uses = mg_section_new (entry, _ ("Uses"));

  mg_form_build_record (form, entry);
  if (type == &mg_template_type)
    gtk_box_prepend (form, new_samples_section (entry));
  else if (type == &mg_item_type)
    {
      mg_section_add_row (MG_SECTION (gtk_widget_get_first_child (GTK_WIDGET (form))),
                          mg_member_row_new_full (entry, "source", _ ("Made From"), 0));
      gtk_box_append (form, new_samples_section (entry));
    }

  mg_section_follow (uses, &source, list, _ ("Nothing in this outline uses it"));
  gtk_box_append (form, GTK_WIDGET (uses));
}
