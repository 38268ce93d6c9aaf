/* The tables that describe each member of each kind of record, once.
 *
 * Reading, writing, pinning, pasting, deleting, the JSON Schema and the inspector's plain rows
 * are loops over these tables. All of them are static. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

/* What a member holds, with the type of the GVariant that holds it. */
typedef enum
{
  MG_VALUE_TEXT,      /* s */
  MG_VALUE_PHRASE,    /* s, text with placeholders */
  MG_VALUE_ID,        /* s */
  MG_VALUE_CHOICE,    /* s, one of the member's choices */
  MG_VALUE_DOMAIN,    /* s */
  MG_VALUE_COLOR,     /* s, as in CSS */
  MG_VALUE_BOOLEAN,   /* b */
  MG_VALUE_INTEGER,   /* x */
  MG_VALUE_NUMBER,    /* d */
  MG_VALUE_IDS,       /* as */
  MG_VALUE_TEXTS,     /* as */
  MG_VALUE_POINT,     /* ai, laid out as an MgPoint */
  MG_VALUE_BOX,       /* ai, laid out as an MgBox */
  MG_VALUE_POINTS,    /* ai, laid out as MgPoints */
  MG_VALUE_VARIABLES, /* a{sv} of JSON values: s, x, d, b, av, a{sv}, and mv for null */
  MG_VALUE_SCRIPTS,   /* a{sv} of strings */
  MG_VALUE_RECORD,    /* one child record */
  MG_VALUE_LIST,      /* child records */
} MgValueKind;

typedef enum
{
  /* Always pinned, and the record makes no sense without it. */
  MG_MEMBER_REQUIRED = 1 << 0,
  /* A generator can choose it, so unpinning hands its value over instead of clearing it. */
  MG_MEMBER_GENERABLE = 1 << 1,
  /* It may name what is not in the file, such as an entry of a pack. */
  MG_MEMBER_LOOSE = 1 << 2,
} MgMemberFlags;

typedef struct _MgRecordType MgRecordType;

typedef struct
{
  const char *name;
  const char *label; /* untranslated */
} MgChoice;

typedef struct
{
  const char *name;
  MgValueKind kind;
  const char *label; /* untranslated; NULL if it is not shown as a row */
  MgMemberFlags flags;
  const char *refers_to;    /* the list that its ids are in: "acts", or "world/maps/places" */
  const MgRecordType *type; /* of its child records */
  const MgChoice *choices;  /* up to one with no name; the first is the default */
  double fallback;          /* the default of a number or a boolean */
  double minimum, maximum;
} MgMember;

struct _MgRecordType
{
  const char *name;
  const MgMember *members;
  guint n_members;
};

#define MG_RECORD_TYPE(name, members)                                                              \
  {                                                                                                \
    (name), (members), G_N_ELEMENTS (members)                                                      \
  }

extern const MgRecordType mg_outline_type;
extern const MgRecordType mg_pack_type;
extern const MgRecordType mg_growth_type;
extern const MgRecordType mg_setting_type;
extern const MgRecordType mg_item_type;
extern const MgRecordType mg_template_type;
extern const MgRecordType mg_slot_type;
extern const MgRecordType mg_act_type;
extern const MgRecordType mg_puzzle_type;
extern const MgRecordType mg_need_type;
extern const MgRecordType mg_give_type;
extern const MgRecordType mg_link_type;

/* NULL if the type has no such member. */
const MgMember *mg_record_type_find (const MgRecordType *type, const char *name);

gboolean mg_member_has_children (const MgMember *member);

/* The position of a name among the member's choices, or MG_NONE. */
guint mg_member_find_choice (const MgMember *member, const char *name);

/* Whether a value of the right GVariant type is one that the member may hold. */
gboolean mg_member_validate (const MgMember *member, GVariant *value, GError **error);

G_END_DECLS
