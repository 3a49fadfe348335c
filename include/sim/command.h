// Everything that a player, a bot, a peer or a log can ask of a match.
#ifndef SIM_COMMAND_H
#define SIM_COMMAND_H

#include "base/bytes.h"
#include "sim/geometry.h"

enum {
    MAX_TICK_COMMANDS = 64, // in one tick, all seats together
    MAX_SEAT_COMMANDS = 16, // in one tick; the step refuses a seat's further ones
    MAX_EMOTES = 16,
    MAX_COMMAND_BYTES = 16,
};

// Logs and packets hold these numbers.
typedef enum {
    COMMAND_PLAY,
    COMMAND_EMOTE,
    COMMAND_SURRENDER, // a side loses once all its seats have
    COMMAND_PICK,
    COMMAND_PUT,     // cheat: any card of the mode, free, on any cell that can hold it
    COMMAND_ELIXIR,  // cheat: fills the seat's bar
    COMMAND_CLEAR,   // cheat: removes the side's shots and its units other than towers
    COMMAND_ABILITY, // of the seat's champion
    COMMAND_MARK,    // points out a cell to the team-mate
    COMMAND_FORFEIT, // written for a seat that was abandoned; its side loses
} CommandKind;

enum {
    COMMAND_KIND_COUNT = COMMAND_FORFEIT + 1
};

typedef struct {
    CommandKind kind;
    int32_t seat;
    union {
        struct {
            int32_t deck_index; // not the hand slot, so that a late command plays no other card
            Cell cell;          // world
        } play;
        struct {
            int32_t card; // index in Rules.cards
            Cell cell;
        } put;
        struct {
            int32_t round;  // must be the seat's next, so that a repeat picks nothing else
            int32_t choice; // 0 or 1
        } pick;
        Cell mark;     // world
        int32_t emote; // below MAX_EMOTES
    };
} Command;

typedef struct {
    int32_t count;
    Command items[MAX_TICK_COMMANDS];
} CommandList;

typedef enum {
    REFUSAL_NONE,
    REFUSAL_MALFORMED,
    REFUSAL_MATCH_OVER,
    REFUSAL_DRAFTING,
    REFUSAL_NO_SUCH_PICK,
    REFUSAL_NO_CHEATS,
    REFUSAL_NOT_IN_MODE,
    REFUSAL_NOT_IN_HAND,
    REFUSAL_ELIXIR,
    REFUSAL_OUTSIDE,
    REFUSAL_NOT_YOUR_SIDE,
    REFUSAL_WATER,
    REFUSAL_WALL,
    REFUSAL_BUILDING,
    REFUSAL_POOL_FULL,
    REFUSAL_TOO_SOON,
    REFUSAL_TOO_MANY,
    REFUSAL_NOTHING_TO_ECHO,
    REFUSAL_CHAMPION_ALIVE,
    REFUSAL_NO_CHAMPION,
    REFUSAL_CHAMPION_BUSY,
    REFUSAL_COOLING_DOWN,
    REFUSAL_NO_TEAM_MATE,
    REFUSAL_MARKED_TOO_SOON,
} Refusal;

// A short reason in lower case, such as "not enough elixir".
const char *refusal_text(Refusal refusal);

// Returns false when the list is full.
bool command_list_add(CommandList *list, Command command);

bool commands_equal(const Command *a, const Command *b);

// A play takes 4 bytes. Any command can be written and read back, legal or not. Reading fails only
// on cut bytes, an unknown kind or a seat that no match has.
void command_write(ByteWriter *writer, const Command *command);
bool command_read(ByteReader *reader, Command *command);

#endif
