// Who a bot is: a way of choosing plays, and the whole numbers that steer it. The levels, the
// ladder's characters and the league's styles are all sections of data/bots/.
#ifndef BOT_CONTENDER_H
#define BOT_CONTENDER_H

#include "bot/bot.h"
#include "content/deck.h"

enum {
    MAX_KNOBS = 112,
    MAX_CONTENDERS = 96,
};

typedef enum {
    METHOD_RANDOM,
    METHOD_NOVICE,
    METHOD_RULE,        // rules of thumb
    METHOD_SKETCH,      // weighs plays by a sketch of the field
    METHOD_SEARCH,      // and then by the simulation, against an opponent who replies
    METHOD_SCRIPT,      // one plan of attack, and a defence by rule of thumb
    METHOD_ONE_BRIDGE,  // every card at one bridge, as soon as it is paid for
    METHOD_SPELLS_ONLY, // attacks only with spells on a tower, and defends by sketch
    METHOD_SIEGE_ONLY,  // attacks only with what outranges a tower, and likewise
} Method;

typedef struct {
    char id[ID_SIZE];
    char like[ID_SIZE]; // the one that it differs from; "" for the knobs' own starting values
    char about[ABOUT_SIZE];
    Method method;
    bool in_league;
    char deck[DECK_IDS_SIZE]; // card ids with commas, or ""; a script attacks with the first
    int32_t knobs[MAX_KNOBS];
    // Where no tower shoots, the weights of a plan are those of the bot `unguarded`.
    bool has_unguarded;
    int32_t unguarded[MAX_KNOBS];
} Contender;

typedef struct {
    int32_t count;
    Contender items[MAX_CONTENDERS];
} ContenderBook;

// NULL, with at least one fault, if the files are wrong. Release it with free.
ContenderBook *contender_book_load(DataSource source, Faults *faults);
ContenderBook *contender_book_from_ini(const Ini *ini, Faults *faults);

// Takes an id in any letter case. NULL if there is none.
const Contender *contender_book_find(const ContenderBook *book, const char *id);

// The one of this id if it is like that level, or else the level's own; NULL if there is neither.
const Contender *contender_book_character(const ContenderBook *book, const char *id,
                                          const char *level);

// How many cards after the first of its deck belong to a script's attack.
int32_t contender_partners(const Contender *contender);

// Adds its section, as data/bots/ would have it.
void contender_write(const ContenderBook *book, const Contender *contender, Text *text);

// As bot_create.
Bot *contender_create(const Rules *rules, const Contender *contender, int32_t seat, uint64_t seed);

// One of a contender's numbers.
typedef struct {
    const char *key;
    int32_t start; // where no section gives it
    int32_t min, max;
    int32_t step;     // a change that a search should try; 0 if none should
    uint32_t methods; // that a search tunes it for, a bit for each
} KnobType;

int32_t knob_count(void);
const KnobType *knob_type(int32_t knob);

#endif
