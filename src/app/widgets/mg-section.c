#include "config.h"

#include "app/widgets/mg-section.h"

#include <glib/gi18n.h>

#include "app/mg-application.h"
#include "app/widgets/mg-member-row.h"
#include "app/widgets/mg-parts.h"

/* Rows cost their time on every change, so a long list is shown a page at a time. */
#define PAGE_ROWS 20
#define PAUSE_MS 250

struct _MgSection
{
  GtkBox parent_instance;

  GtkBox *heading;
  GtkLabel *title, *empty;
  GtkListBox *list;
  GtkButton *more;

  MgSubject *subject;
  const MgRowSource *source;
  char *detail, *when_empty;
  GHashTable *rows; /* by key */
  guint most_rows;
  guint pause_id;
  gboolean has_listed;
};

G_DEFINE_FINAL_TYPE (MgSection, mg_section, GTK_TYPE_BOX)

static void
remove_row (MgSection *self, GtkWidget *row)
{
  mg_widget_close_popovers (row);
  gtk_list_box_remove (self->list, row);
}

static void
remove_stale_rows (MgSection *self, GPtrArray *keys, guint n_rows)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTableIter iter;
  gpointer key, row;

  for (guint i = 0; i < n_rows; i++)
    g_hash_table_add (wanted, keys->pdata[i]);

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, &key, &row))
    if (!g_hash_table_contains (wanted, key))
      {
        remove_row (self, row);
        g_hash_table_iter_remove (&iter);
      }
}

static void
place_row (MgSection *self, const char *key, int position)
{
  GtkWidget *row = g_hash_table_lookup (self->rows, key);

  if (row == NULL)
    {
      row = g_object_ref_sink (self->source->make_row (self->subject, self->detail, key));
      g_hash_table_insert (self->rows, g_strdup (key), row);
    }
  else if (gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) == position)
    return;
  else
    remove_row (self, row);

  gtk_list_box_insert (self->list, row, position);
}

static void
show_rest (MgSection *self, guint n_rest)
{
  g_autofree char *label =
    g_strdup_printf (ngettext ("Show More (%u Left)", "Show More (%u Left)", n_rest), n_rest);

  if (n_rest > 0)
    gtk_button_set_label (self->more, label);
  gtk_widget_set_visible (GTK_WIDGET (self->more), n_rest > 0);
}

static void
refresh (MgSection *self)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  guint n_rows;

  if (mg_subject_get_record (self->subject) != NULL)
    self->source->list_keys (self->subject, self->detail, keys);

  n_rows = MIN (keys->len, self->most_rows);
  remove_stale_rows (self, keys, n_rows);
  for (guint i = 0; i < n_rows; i++)
    place_row (self, keys->pdata[i], (int) i);

  show_rest (self, keys->len - n_rows);
  mg_label_show (self->empty, n_rows == 0 ? self->when_empty : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->list), n_rows > 0);
}

static void
on_pause (gpointer self)
{
  MG_SECTION (self)->pause_id = 0;
  refresh (self);
}

static void
on_document_changed (gpointer widget, MgChange what)
{
  MgSection *self = widget;
  gboolean is_first = !self->has_listed;

  self->has_listed = TRUE;
  g_clear_handle_id (&self->pause_id, g_source_remove);
  if (!self->source->is_costly || is_first)
    refresh (self);
  else
    self->pause_id = g_timeout_add_once (PAUSE_MS, on_pause, self);
}

static void
on_more (MgSection *self)
{
  self->most_rows *= 2;
  refresh (self);
}

static void
mg_section_dispose (GObject *object)
{
  g_clear_handle_id (&MG_SECTION (object)->pause_id, g_source_remove);

  G_OBJECT_CLASS (mg_section_parent_class)->dispose (object);
}

static void
mg_section_finalize (GObject *object)
{
  MgSection *self = MG_SECTION (object);

  g_clear_pointer (&self->rows, g_hash_table_unref);
  g_clear_object (&self->subject);
  g_free (self->detail);
  g_free (self->when_empty);

  G_OBJECT_CLASS (mg_section_parent_class)->finalize (object);
}

static void
mg_section_class_init (MgSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_section_dispose;
  G_OBJECT_CLASS (klass)->finalize = mg_section_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/widgets/mg-section.ui");
  gtk_widget_class_bind_template_child (widget_class, MgSection, heading);
  gtk_widget_class_bind_template_child (widget_class, MgSection, title);
  gtk_widget_class_bind_template_child (widget_class, MgSection, empty);
  gtk_widget_class_bind_template_child (widget_class, MgSection, list);
  gtk_widget_class_bind_template_child (widget_class, MgSection, more);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
}

static void
mg_section_init (MgSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->rows = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->most_rows = PAGE_ROWS;
}

MgSection *
mg_section_new (MgSubject *subject, const char *title)
{
  MgSection *self;

  g_return_val_if_fail (MG_IS_SUBJECT (subject), NULL);

  self = g_object_new (MG_TYPE_SECTION, NULL);
  self->subject = g_object_ref (subject);
  mg_label_show (self->title, title);
  gtk_widget_set_visible (GTK_WIDGET (self->heading), title != NULL);

  return self;
}

MgSubject *
mg_section_get_subject (MgSection *self)
{
  g_return_val_if_fail (MG_IS_SECTION (self), NULL);

  return self->subject;
}

void
mg_section_add_action (MgSection *self, GtkWidget *button)
{
  g_return_if_fail (MG_IS_SECTION (self));

  gtk_box_append (self->heading, button);
}

void
mg_section_add_row (MgSection *self, GtkWidget *row)
{
  g_return_if_fail (MG_IS_SECTION (self) && self->source == NULL);

  gtk_list_box_append (self->list, row);
  gtk_widget_set_visible (GTK_WIDGET (self->list), TRUE);
}

void
mg_section_add_members (MgSection *self, const char *const *members)
{
  const MgRecordType *type = mg_subject_get_record_type (mg_section_get_subject (self));

  for (guint i = 0; members == NULL && i < type->n_members; i++)
    if (mg_member_is_plain (&type->members[i]))
      mg_section_add_row (self, mg_member_row_new (self->subject, type->members[i].name));

  for (guint i = 0; members != NULL && members[i] != NULL; i++)
    mg_section_add_row (self, mg_member_row_new (self->subject, members[i]));
}

void
mg_section_follow (MgSection *self,
                   const MgRowSource *source,
                   const char *detail,
                   const char *when_empty)
{
  g_return_if_fail (MG_IS_SECTION (self) && self->source == NULL && source != NULL);

  self->source = source;
  self->detail = g_strdup (detail);
  self->when_empty = g_strdup (when_empty);

  if (!source->is_costly)
    refresh (self);
  mg_document_watch (mg_subject_get_document (self->subject), self,
                     MG_CHANGE_OUTLINE | MG_CHANGE_ADVENTURE | MG_CHANGE_PACKS,
                     on_document_changed);
}

const char *
mg_section_get_detail (MgSection *self)
{
  g_return_val_if_fail (MG_IS_SECTION (self), NULL);

  return self->detail;
}

void
mg_section_set_detail (MgSection *self, const char *detail)
{
  g_return_if_fail (MG_IS_SECTION (self) && self->source != NULL);

  g_free (self->detail);
  self->detail = g_strdup (detail);
  refresh (self);
}

void
mg_section_rebuild (MgSection *self)
{
  g_return_if_fail (MG_IS_SECTION (self) && self->source != NULL);

  remove_stale_rows (self, NULL, 0);
  refresh (self);
}

GtkWidget *
mg_section_find_row (MgSection *self, const char *key)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  guint position;

  g_return_val_if_fail (MG_IS_SECTION (self) && self->source != NULL, NULL);

  if (mg_subject_get_record (self->subject) != NULL)
    self->source->list_keys (self->subject, self->detail, keys);
  if (!g_ptr_array_find_with_equal_func (keys, key, g_str_equal, &position))
    return NULL;

  self->most_rows = MAX (self->most_rows, position + 1);
  refresh (self);

  return g_hash_table_lookup (self->rows, key);
}

void
mg_list_child_ids (MgSubject *subject, const char *list, GPtrArray *keys)
{
  const MgRecord *record = mg_subject_get_record (subject);

  for (guint i = 0; i < mg_record_count (record, list); i++)
    g_ptr_array_add (keys, g_strdup (mg_record_get_id (mg_record_nth (record, list, i))));
}
