// An event's bytes: its kind, and then the fields that net/tournament.h names beside the kind. An
// entrant is its name, its two members and whether it is a bot; a score is the winner and each
// side's crowns.
#include "net/packet.h"
#include "net/tournament.h"

enum {
    MAX_CROWNS = 255
};

void tournament_event_write(ByteWriter *writer, const TournamentEvent *event) {
    write_count(writer, (int32_t)event->kind);
    switch (event->kind) {
    case TOURNAMENT_OPENS:
        write_count(writer, event->number);
        write_u64(writer, (uint64_t)event->date);
        write_count(writer, (int32_t)event->format);
        write_count(writer, event->best_of);
        break;
    case TOURNAMENT_ENTERS:
        write_text(writer, event->entrant.name);
        write_count(writer, event->entrant.members[0]);
        write_optional(writer, event->entrant.members[1]);
        write_flag(writer, event->entrant.is_bot);
        break;
    case TOURNAMENT_SCORES:
        write_count(writer, event->index);
        write_optional(writer, event->score.winner);
        write_count(writer, event->score.crowns[SIDE_BLUE]);
        write_count(writer, event->score.crowns[SIDE_RED]);
        break;
    case TOURNAMENT_CALLS:
    case TOURNAMENT_WALKS:
    case TOURNAMENT_WITHDRAWS:
    case TOURNAMENT_READMITS:
        write_count(writer, event->index);
        break;
    case TOURNAMENT_STARTS:
    case TOURNAMENT_STOPS:
        break;
    }
}

static TournamentEvent read_event(ByteReader *reader) {
    TournamentEvent event = {.kind = (TournamentEventKind)read_below(reader, TOURNAMENT_STOPS + 1)};
    switch (event.kind) {
    case TOURNAMENT_OPENS:
        event.number = read_count(reader);
        event.date = (int64_t)(read_u64(reader) & INT64_MAX);
        event.format = (Format)read_below(reader, FORMAT_KNOCKOUT + 1);
        event.best_of = read_count(reader);
        break;
    case TOURNAMENT_ENTERS:
        read_text(reader, event.entrant.name, sizeof event.entrant.name);
        event.entrant.members[0] = read_below(reader, MAX_MEMBERS);
        event.entrant.members[1] = read_optional(reader, MAX_MEMBERS);
        event.entrant.is_bot = read_flag(reader);
        break;
    case TOURNAMENT_SCORES:
        event.index = read_count(reader);
        event.score.winner = read_optional(reader, SIDE_COUNT);
        event.score.crowns[SIDE_BLUE] = read_below(reader, MAX_CROWNS + 1);
        event.score.crowns[SIDE_RED] = read_below(reader, MAX_CROWNS + 1);
        break;
    case TOURNAMENT_CALLS:
    case TOURNAMENT_WALKS:
    case TOURNAMENT_WITHDRAWS:
    case TOURNAMENT_READMITS:
        event.index = read_count(reader);
        break;
    case TOURNAMENT_STARTS:
    case TOURNAMENT_STOPS:
        break;
    }
    return event;
}

bool tournament_replay(Tournament *tournament, ByteReader *bytes) {
    while (reader_left(bytes) > 0) {
        const TournamentEvent event = read_event(bytes);
        if (bytes->failed || !tournament_apply(tournament, &event)) {
            return false;
        }
    }
    return true;
}
