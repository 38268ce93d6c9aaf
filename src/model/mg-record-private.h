/* The insides of a record, shared by the files for its values and for its children. */

#pragma once

#include "model/mg-record.h"

G_BEGIN_DECLS

typedef struct _MgRecordList MgRecordList;

typedef union
{
  GVariant *layers[2];
  MgRecordList *list;
} MgRecordSlot;

struct _MgRecord
{
  gatomicrefcount ref_count;
  guint sealed : 1;
  guint generated : 1;
  const MgRecordType *type;
  const char *id;
  GVariant *key; /* owns the id */
  GVariant *unknown[2];
  MgRecordSlot slots[]; /* one for each member */
};

/* The position of a member that the type must have. */
guint mg_record_locate (const MgRecord *self, const char *member);

/* A NULL list is empty. */
MgRecordList *mg_record_list_share (MgRecordList *self);
void mg_record_list_release (MgRecordList *self);
void mg_record_list_seal (MgRecordList *self);
gboolean mg_record_list_equal (const MgRecordList *self, const MgRecordList *other);

G_END_DECLS
