#include "config.h"

#include "app/inspector/mg-record-rows.h"

#include <glib/gi18n.h>

#include "app/inspector/mg-forms.h"
#include "app/widgets/mg-member-row.h"
#include "app/widgets/mg-names.h"
#include "app/widgets/mg-summary-row.h"

G_DECLARE_FINAL_TYPE (MgRecordRow, mg_record_row, MG, RECORD_ROW, MgSummaryRow)
G_DECLARE_FINAL_TYPE (MgChildRow, mg_child_row, MG, CHILD_ROW, MgSummaryRow)

struct _MgRecordRow
{
  MgSummaryRow parent_instance;
};

struct _MgChildRow
{
  MgSummaryRow parent_instance;
};

G_DEFINE_FINAL_TYPE (MgRecordRow, mg_record_row, MG_TYPE_SUMMARY_ROW)
G_DEFINE_FINAL_TYPE (MgChildRow, mg_child_row, MG_TYPE_SUMMARY_ROW)

const char *
mg_name_record_type (const MgRecordType *type)
{
  static const MgChoice names[] = {
    { "outline", N_ ("Outline") },   { "puzzle", N_ ("Puzzle") },
    { "link", N_ ("Link") },         { "act", N_ ("Act") },
    { "need", N_ ("Need") },         { "give", N_ ("Give") },
    { "item", N_ ("Item") },         { "template", N_ ("Template") },
    { "slot", N_ ("Slot") },         { "obstacle", N_ ("Obstacle") },
    { "world", N_ ("World") },       { "map", N_ ("Map") },
    { "region", N_ ("Region") },     { "place", N_ ("Place") },
    { "gate", N_ ("Gate") },         { "stage", N_ ("Stage") },
    { "entrance", N_ ("Entrance") }, { "trigger", N_ ("Trigger") },
    { "growth", N_ ("Growth") },     { NULL },
  };

  return mg_name_choice (&(MgMember){ .kind = MG_VALUE_CHOICE, .choices = names }, type->name);
}

static void
show_record (MgSummaryRow *row, const MgRecord *record)
{
  const char *remark = mg_summary_row_get_key (row);
  g_autoptr (MgOffer) offer = NULL;

  if (mg_record_get_id (record) == NULL)
    {
      mg_summary_row_set_text (row, mg_name_record_type (mg_record_get_record_type (record)),
                               remark);
      return;
    }

  offer = mg_offer_record (mg_summary_row_get_document (row), record);
  mg_summary_row_set_text (row, offer->title, remark != NULL ? remark : offer->detail);
}

static void
mg_record_row_follow (MgSummaryRow *row)
{
  g_autoptr (MgSubject) subject = g_object_ref (mg_summary_row_get_subject (row));

  if (!mg_subject_is_in_library (subject))
    mg_document_select (mg_subject_get_document (subject), mg_subject_get_path (subject));
  mg_document_reveal (mg_subject_get_document (subject), mg_subject_get_path (subject));
}

static void
mg_record_row_class_init (MgRecordRowClass *klass)
{
  MG_SUMMARY_ROW_CLASS (klass)->refresh = show_record;
  MG_SUMMARY_ROW_CLASS (klass)->follow = mg_record_row_follow;
}

static void
mg_record_row_init (MgRecordRow *self)
{
}

GtkWidget *
mg_record_row_new (MgDocument *document, const char *path, const char *remark)
{
  g_autoptr (MgSubject) subject = mg_subject_new (document, path);

  return mg_summary_row_new (mg_record_row_get_type (), subject, remark);
}

static void
on_remove (MgSummaryRow *row)
{
  mg_subject_delete (mg_summary_row_get_subject (row), _ ("Delete"));
}

static void
mg_child_row_unfold (MgSummaryRow *row)
{
  MgSubject *subject = mg_summary_row_get_subject (row);
  const MgRecordType *type = mg_subject_get_record_type (subject);
  gboolean is_give = strstr (mg_subject_get_path (subject), "/gives/") != NULL;

  for (const MgMember *member = type->members; member < type->members + type->n_members; member++)
    {
      /* Slots of both sides share a table, and these two say something only of a need. */
      gboolean is_idle =
        is_give && (g_str_equal (member->name, "keep") || g_str_equal (member->name, "reveals"));

      if (mg_member_is_plain (member) && !is_idle)
        mg_summary_row_add_row (row, mg_form_make_row (subject, member));
    }

  mg_summary_row_add_removal (row, _ ("Remove"), G_CALLBACK (on_remove));
}

static void
mg_child_row_class_init (MgChildRowClass *klass)
{
  MG_SUMMARY_ROW_CLASS (klass)->refresh = show_record;
  MG_SUMMARY_ROW_CLASS (klass)->unfold = mg_child_row_unfold;
}

static void
mg_child_row_init (MgChildRow *self)
{
}

GtkWidget *
mg_child_row_new (MgSubject *subject)
{
  return mg_summary_row_new (mg_child_row_get_type (), subject, NULL);
}
