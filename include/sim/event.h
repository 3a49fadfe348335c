// What happened in one step, for the view, the sound and the statistics. Events decide nothing.
#ifndef SIM_EVENT_H
#define SIM_EVENT_H

#include "sim/state.h"

enum {
    MAX_EVENTS = 2048
};

// Each comment says what `side`, `id`, `subject` and `amount` hold. `card` is the card behind the
// event, or NONE for a tower's or a side's own doing.
typedef enum {
    EVENT_PLAYED,      // the player's side; subject: seat; amount: cost paid, 0 for a cheat
    EVENT_REFUSED,     // the player's side; subject: seat; amount: the Refusal
    EVENT_EMOTE,       // the player's side; subject: seat; amount: the emote
    EVENT_PICKED,      // the player's side; subject: seat; amount: the round
    EVENT_SPAWNED,     // the unit; subject: its kind
    EVENT_DEPLOYED,    // the unit; subject: its kind
    EVENT_ATTACKED,    // the attacker; subject: its kind; amount: power; `to`: its target
    EVENT_LAUNCHED,    // the shot; subject: its effect; `to`: its aim
    EVENT_AREA,        // the shot; subject: its effect; amount: the index of the area step
    EVENT_CHAINED,     // the shot; subject: its effect; one hop, from `at` to `to`
    EVENT_DAMAGED,     // the victim; subject: the effect; amount: health and shield lost
    EVENT_HEALED,      // the troop; subject: its kind; amount: health gained
    EVENT_STATUS,      // the unit; subject: the effect; amount: the StatusKind
    EVENT_SHIELD_LOST, // the unit; subject: its kind
    EVENT_DIED,        // the unit; subject: its kind
    EVENT_TOWER_FELL,  // the tower, after its EVENT_DIED; subject: its kind
    EVENT_KING_WOKE,   // the king; subject: its kind
    EVENT_ELIXIR,      // the gaining side; subject: seat; amount: thousandths
    EVENT_ELIXIR_RATE, // amount: the index of the elixir phase that begins
    EVENT_PHASE,       // amount: the Phase that begins
    EVENT_ECHOED,      // after an echo's EVENT_PLAYED, the same with the card repeated and no cost
    EVENT_ABILITY,     // the champion; subject: seat; amount: cost paid
    EVENT_SPECIAL,     // as EVENT_ATTACKED, for a special attack
    EVENT_LANDED,      // the troop, at the end of a dash, leap or drag; subject: its kind
    EVENT_COVER,       // the unit; subject: its kind; amount: the Cover that begins
    EVENT_SINGLED_OUT, // the shot; subject: its effect; `to`: one of the strongest that it chose
    EVENT_FORD,        // the shot; subject: its effect; amount: 1 as it freezes and 0 as it melts
    EVENT_SOUL,        // the gatherer; subject: its kind; amount: its souls; `to`: the death
    EVENT_MARKED,      // the player's side; subject: seat; `at`: the middle of the cell
    EVENT_SIGN,        // the shot; subject: its effect
    EVENT_CRUMBLED,    // the tower; subject: its kind; amount: health lost
} EventKind;

typedef struct {
    EventKind kind;
    Side side;
    EntityId id;
    int32_t card;
    int32_t subject;
    int32_t amount;
    Vec at; // world
    Vec to; // world; for damage, where it came from
    // The owner of the unit or the shot; for damage and a status, of the shot that dealt it.
    int32_t seat;
} Event;

// About 90 KB. Each step starts it afresh.
typedef struct {
    int32_t count;
    int32_t dropped; // past MAX_EVENTS
    Event items[MAX_EVENTS];
} EventList;

#endif
