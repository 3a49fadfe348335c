// What data/campaign/ says: the ladder, the puzzles, the tutorial and the cards' demonstrations.
// The player is always blue.
#ifndef CONTENT_CAMPAIGN_H
#define CONTENT_CAMPAIGN_H

#include "content/deck.h"

enum {
    MAX_OPPONENTS = 32,
    MAX_PUZZLES = 32,
    MAX_LESSONS = 32,
    MAX_MOVES = 12, // in one list
    SAYING_SIZE = 240,
};

// A card that lands on a cell, given when the match is `after` ticks into its puzzle or lesson.
typedef struct {
    Ticks after;
    int32_t card;
    Cell cell;
} Move;

typedef struct {
    int32_t count;
    Move items[MAX_MOVES]; // in order of time
} MoveList;

typedef struct {
    int32_t mode;
    int32_t arena;
} Venue;

typedef struct {
    char id[ID_SIZE];
    char name[TITLE_SIZE];
    char about[SAYING_SIZE];
    char beaten[SAYING_SIZE]; // what it says when it has lost
    char level[ID_SIZE];      // of its bot
    Venue venue;
    Deck deck; // the first card is its emblem
} Opponent;

typedef struct {
    char id[ID_SIZE];
    char name[TITLE_SIZE];
    char about[SAYING_SIZE];
    char hint[SAYING_SIZE];
    Venue venue;
    Deck hand;
    int32_t elixir;  // whole points; no more comes
    int32_t allowed; // damage to the player's towers
    MoveList push;   // red's
    MoveList solution;
} Puzzle;

// What ends a lesson.
typedef enum {
    UNTIL_NEXT,   // the player's button, with the clock stopped
    UNTIL_PLAYED, // `card` on one of `cells`, with the clock stopped
    UNTIL_CLEAR,  // red has only its towers left, or `time` is up
    UNTIL_TIME,
    UNTIL_CROWN, // the player, who may now play freely, takes a tower
} Until;

typedef struct {
    char say[SAYING_SIZE];
    Until until;
    Ticks time;
    int32_t card; // or NONE
    CellRect cells;
    bool show_elixir;
    MoveList push;
} Lesson;

typedef struct {
    char name[TITLE_SIZE]; // of the opponent
    char farewell[SAYING_SIZE];
    Venue venue;
    Deck deck;            // dealt in this order
    int32_t lesson_count; // 0 when there is no tutorial
    Lesson lessons[MAX_LESSONS];
} Tutorial;

// The scenes for cards that have none of their own.
typedef enum {
    DEMO_DUEL,
    DEMO_CROWD, // a unit that hits many at once
    DEMO_SPELL,
} DemoKind;

enum {
    DEMO_KIND_COUNT = DEMO_SPELL + 1,
    MAX_CARD_DEMOS = 64,
};

// The view glides to a cell.
typedef struct {
    Ticks after; // NONE for a view that stays
    Cell cell;
} DemoPan;

// content/demo.h chooses and plays these.
typedef struct {
    Ticks length; // 0 when there is no such scene
    Deck cards;   // that it was written for
    Venue venue;
    Cell centre; // of the view
    DemoPan pan;
    Ticks after; // when the card lands
    Cell cell;
    Ticks ability; // when a champion uses it
    bool towers_fire;
    MoveList friends, foes;
} DemoScene;

typedef struct {
    int32_t opponent_count, puzzle_count;
    Opponent opponents[MAX_OPPONENTS];
    Puzzle puzzles[MAX_PUZZLES];
    Tutorial tutorial;
    DemoScene demos[DEMO_KIND_COUNT];
    int32_t card_demo_count;
    DemoScene card_demos[MAX_CARD_DEMOS];
} Campaign;

// NULL, with at least one fault, if the files are wrong. Built-in entries are adapted to modified
// rules, as docs/rules.md says, or else left out. Release it with free.
Campaign *campaign_load(DataSource source, const Rules *rules, Faults *faults);
Campaign *campaign_from_ini(const Ini *ini, const Rules *rules, bool strict, Faults *faults);

// Adds a put cheat for each move that is given `elapsed` ticks in.
void moves_put(const MoveList *moves, Side side, Ticks elapsed, CommandList *commands);

// Both sides hold `deck` in its order, and cheats are allowed. The deck must suit the mode.
SimSetup venue_setup(Venue venue, const Deck *deck);

// False once the side has only its towers, and no shot of its cards is under way.
bool side_has_forces(const SimState *state, Side side);

#endif
