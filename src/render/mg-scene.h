/* A scene: the figures of a diagram, ready to be drawn and pointed at. It knows no puzzles.
 *
 * Add figures, then seal it; after that only their marks change. A scene borrows its texts and
 * routes from an owner that it keeps alive, or holds the copies that it is asked to make. */

#pragma once

#include "layout/mg-curve.h"
#include "model/mg-record.h"
#include "render/mg-icons.h"
#include "render/mg-palette.h"

G_BEGIN_DECLS

/* How far the drawing of a card, a chip or an edge may stray from its box or line. */
#define MG_FIGURE_MARGIN 24

/* From the bottom layer up. */
typedef enum
{
  MG_FIGURE_BAND,
  MG_FIGURE_EDGE,
  MG_FIGURE_CHIP,
  MG_FIGURE_CARD,
} MgFigureKind;

typedef enum
{
  MG_SHAPE_PLAIN,
  MG_SHAPE_FILM,      /* with sprocket holes */
  MG_SHAPE_CHAMFERED, /* with its corners cut */
  MG_SHAPE_ROUND,     /* with a double border */
  MG_SHAPE_STACK,     /* stands for several cards */
} MgShape;

typedef enum
{
  MG_MARK_HIDDEN = 1 << 0, /* is neither drawn nor found */
  MG_MARK_SELECTED = 1 << 1,
  MG_MARK_NEAR = 1 << 2, /* an edge at a selected card */
  MG_MARK_DIMMED = 1 << 3,
  MG_MARK_LIFTED = 1 << 4, /* is on the move, and drawn from another scene */
  MG_MARK_ERROR = 1 << 5,
  MG_MARK_WARNING = 1 << 6,
  MG_MARK_SOLVED = 1 << 7,
  MG_MARK_SOLVABLE = 1 << 8,
  MG_MARK_LOCKED = 1 << 9,
  MG_MARK_BLOCKED = 1 << 10,
  MG_MARK_GOAL = 1 << 11,
  MG_MARK_OPTIONAL = 1 << 12,
  MG_MARK_KEPT = 1 << 13,      /* an edge with a hollow head */
  MG_MARK_LOOSE_IN = 1 << 14,  /* a card with an empty socket where edges arrive */
  MG_MARK_LOOSE_OUT = 1 << 15, /* and where they leave */
  MG_MARK_ANCHORED = 1 << 16,  /* a card that stays where it was put */
} MgMarks;

typedef struct
{
  const char *list, *id; /* its path, in two parts; a chip has its first edge's */
  const char *title;     /* NULL on a chip that is only an icon */
  const char *detail;    /* the second line; on an edge, a short tag before its head */
  const MgPoint *route;
  guint n_route;
  guint route_hash; /* set by the scene */
  guint from, to;   /* an edge's cards; a chip's first edge is its "from" */
  guint chip;       /* of an edge, or MG_NONE */
  MgBox box;
  MgColor color;
  guint marks; /* MgMarks */
  guint8 kind; /* MgFigureKind */
  guint8 state, shape, icon;
} MgFigure;

typedef struct
{
  MgFigure *figures;
  guint n_figures;
  MgFlow flow;
  MgBox bounds; /* set by sealing; without a size if nothing shows */
} MgScene;

MgScene *mg_scene_new (MgFlow flow, guint expected, gpointer owner, GDestroyNotify release);
MgScene *mg_scene_ref (MgScene *self);
void mg_scene_unref (MgScene *self);

gpointer mg_scene_get_owner (const MgScene *self);

/* Both make copies that last as long as the scene. */
const char *mg_scene_keep_text (MgScene *self, const char *text);
MgPoint *mg_scene_keep_route (MgScene *self, const MgPoint *route, guint n_points);

/* Each returns the index of the new figure, and sets its kind. */
guint mg_scene_add_band (MgScene *self, const MgFigure *band);
guint mg_scene_add_card (MgScene *self, const MgFigure *card);
/* Between cards that have been added. If its route does not join them, it gets a direct one. */
guint mg_scene_add_edge (MgScene *self, const MgFigure *edge);
/* Puts a chip of the size of chip->box on an edge: in the middle of @place, else half way. */
guint mg_scene_add_chip (MgScene *self, guint edge, const MgFigure *chip, const MgBox *place);
void mg_scene_seal (MgScene *self);

/* Fills an array of guint with the figures that may be drawn in an area, in no set order. */
void mg_scene_query (const MgScene *self, MgBox area, GArray *found);
/* The topmost figure of at most the given kind at a point, or MG_NONE. Edges are hit from as far
 * as @reach, and bands by their headings. */
guint mg_scene_pick (const MgScene *self, MgPoint point, int reach, MgFigureKind highest);
/* Removes marks from every figure. */
void mg_scene_clear_marks (MgScene *self, MgMarks marks);
/* Hands selection and dimming on from cards to their edges, and from edges to their chips. */
void mg_scene_spread_marks (MgScene *self);

gboolean mg_box_holds (MgBox outer, MgBox inner);
/* Whether a piece of a route may be drawn in an area. */
gboolean mg_route_piece_touches (const MgPoint *route, guint index, MgBox area);
/* Where a band's title stands. */
MgBox mg_band_get_heading (const MgFigure *band);
char *mg_figure_dup_path (const MgFigure *figure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgScene, mg_scene_unref)

G_END_DECLS
