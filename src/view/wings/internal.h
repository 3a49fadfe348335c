// What the panels share.
#ifndef VIEW_WINGS_INTERNAL_H
#define VIEW_WINGS_INTERNAL_H

#include "../stage.h"
#include "base/message.h"
#include "view/wings.h"

enum {
    HEADING_DOTS = 5 * DOTS / 4,
};

// A unit, a card, or neither.
typedef struct {
    Side side;
    const Unit *unit; // or NULL
    bool group;       // the unit stands for its whole row of the list
    int32_t card;     // or NONE
    Box box;          // where the card is
} Subject;

static inline Subject subject_none(void) {
    return (Subject){.card = NONE};
}

static inline bool subject_is_none(Subject subject) {
    return subject.unit == NULL && subject.card == NONE;
}

// The one or more units of a side that share a row of the list.
typedef struct {
    const Unit *first;
    int32_t count;
    int32_t health, full_health; // of them all
} Group;

// What most needs saying about a unit. The lower the rank, the more so.
typedef struct {
    int32_t rank;
    const char *word; // "" for nothing
    Colour colour;
} Condition;

// words.c
int32_t unit_own_card(const Rules *rules, const Unit *unit); // NONE for a tower or a spawn
Message kind_title(const UnitKind *kind);
Message unit_title(const Rules *rules, const Unit *unit);
Condition unit_condition(const Stage *stage, const Unit *unit);

// headings.c: each takes its row off the top of `box`.
void panel_heading(const Stage *stage, Box *box, Colour colour, const char *text);
void panel_side_heading(const Stage *stage, Box *box, Side side); // its players

// armies.c: both sides' units and cards seen.
bool units_share_a_row(const Rules *rules, const Unit *a, const Unit *b);
Group group_of(const Stage *stage, Side side, const Unit *unit);
Subject armies_subject_at(const Stage *stage, Box box, Point point);
void armies_draw(const Stage *stage, Box box, Subject subject);
void unit_draw_icon(const Stage *stage, Side side, int32_t kind_index, Box box);

// details.c
void details_draw(const Stage *stage, Box box, Subject subject);

// story.c
void log_draw(const Stage *stage, const History *history, Box box);
void towers_draw(const Stage *stage, const History *history, Box box);

// pointing.c: on the grid.
Subject grid_subject_at(const Stage *stage, Point point);
Subject cursor_subject(const Stage *stage);
void subject_draw_brackets(const Stage *stage, Subject subject);
void subject_draw_tag(const Stage *stage, Subject subject);

#endif
