// What a card does, in the figures that a player compares, worked out from its unit and effects.
#ifndef CONTENT_FIGURES_H
#define CONTENT_FIGURES_H

#include "sim/rules.h"

enum {
    MAX_FIGURE_LINES = 24
};

// For a swarm, each member's. For a spell that only spawns, those of what it spawns.
typedef struct {
    int32_t unit; // NONE for other spells
    int32_t count;
    int32_t health;
    int32_t damage;            // of one attack or cast to one victim, every pulse included
    int32_t damage_per_second; // 0 for a spell
    Distance splash;           // the widest area's radius, or half its width; 0 for none
    bool hits_many;            // by an area, a roll or a chain of two or more
    Reach hits;
} CardFigures;

CardFigures card_figures(const Rules *rules, int32_t card);

// "troop", "building" or "spell".
const char *card_kind_name(CardKind kind);

// For players, to whom buildings are part of the ground: "ground+air" for everything.
const char *reach_name(Reach reach);

typedef struct {
    char label[TITLE_SIZE]; // "Reload"
    char value[40];         // "1.2 s"
    bool heading;           // an ability's name and cost: the lines after it are about that
} FigureLine;

// The figures that apply to this card, in words. Returns how many there are.
int32_t card_figure_lines(const Rules *rules, int32_t card, FigureLine lines[MAX_FIGURE_LINES]);

#endif
