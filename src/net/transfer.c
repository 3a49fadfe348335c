// The host's log on its way to the guest, who needs its header, and to spectators, who need it
// all. The receiver asks and the host only answers, so a dead receiver costs nothing.
//
//     FETCH  round, bytes held without a gap, u32 a bit for each whole block held from there, done
//     CHUNK  round, u64 the header's hash, the log's size, ticks run, stopped there, offset, the
//     bytes
#include <stdlib.h>
#include <string.h>

#include "internal.h"
#include "replay/summary.h"

enum {
    FETCH_EVERY_MS = 100,
    ANSWER_EVERY_MS = 50,
    BLOCKS_PER_ANSWER = 24,
    // For all spectators together, so that they cannot crowd the players off the host's line.
    GALLERY_BYTES_PER_SECOND = 512 * 1024,
};

void transfer_free(Download *download) {
    free(download->bytes);
    *download = (Download){0};
}

void transfer_start(NetSession *session, int32_t round) {
    transfer_free(&session->download);
    session->download.round = round;
    session->download.guessing = session->own_rules != NULL;
    session->status.stage = NET_LOADING;
}

static void send_chunk(NetSession *session, const Peer *peer, size_t offset, size_t size) {
    const Round *round = &session->round;
    Packet packet;
    ByteWriter *writer = peer_start_packet(&session->self, peer, &packet, PACKET_CHUNK);
    write_count(writer, round->number);
    write_u64(writer, round->header_hash);
    write_varint(writer, (uint32_t)round->log->size);
    write_count(writer, round->tick);
    write_flag(writer, session->status.match_ended);
    write_varint(writer, (uint32_t)offset);
    write_bytes(writer, round->log->bytes + offset, size);
    peer_send_to(&session->self, peer, peer->address, &packet);
}

// Takes a block's worth from the spectators' allowance, of which a quarter second can be saved up.
static bool gallery_can_pay(NetSession *session, size_t size) {
    const int64_t now_us = session->self.now_us;
    if (session->gallery_budget_us > now_us + US_PER_SECOND / 4) {
        return false;
    }
    const int64_t from_us = max_i64(session->gallery_budget_us, now_us);
    session->gallery_budget_us = from_us + (int64_t)size * US_PER_SECOND / GALLERY_BYTES_PER_SECOND;
    return true;
}

static void send_missing(NetSession *session, const Peer *peer, size_t have, uint32_t held) {
    const MatchLog *log = session->round.log;
    const bool to_guest = peer == &session->other;
    const size_t end = to_guest ? log->header_size : log->size;
    int32_t sent = 0;
    size_t offset = have;
    for (uint32_t i = 0; i < WINDOW_BLOCKS && offset < end && sent < BLOCKS_PER_ANSWER; i++) {
        const size_t block_end = (offset / BLOCK_SIZE + 1) * BLOCK_SIZE;
        const size_t size = min_size(block_end, end) - offset;
        if ((held >> i & 1U) == 0 && (to_guest || gallery_can_pay(session, size))) {
            send_chunk(session, peer, offset, size);
            sent++;
        }
        offset = block_end;
    }
    if (sent == 0) {
        send_chunk(session, peer, 0, 0);
    }
}

void transfer_receive_fetch(NetSession *session, Peer *peer, ByteReader *body) {
    const int32_t round = read_below(body, INT32_MAX);
    const size_t have = (size_t)read_below(body, MAX_LOG_BYTES + 1);
    const uint32_t held = read_u32(body);
    const bool done = read_flag(body);
    if (!packet_read_whole(body) || session->round.log == NULL || round != session->round.number) {
        return;
    }
    peer->has_whole_log = done;
    if (!done && endpoint_is_due(&session->self, &peer->next_chunks_us, ANSWER_EVERY_MS)) {
        send_missing(session, peer, have, held);
    }
}

static bool make_room(Download *download, size_t size) {
    if (size <= download->capacity) {
        return true;
    }
    const size_t capacity = size + size / 2;
    uint8_t *bytes = realloc(download->bytes, capacity);
    if (bytes == NULL) {
        return false;
    }
    download->bytes = bytes;
    download->capacity = capacity;
    return true;
}

// Keeps whatever is new in a piece of one block.
static void store(Download *download, size_t offset, const uint8_t *bytes, size_t size) {
    const size_t block = offset / BLOCK_SIZE;
    const size_t first = download->size / BLOCK_SIZE;
    uint16_t *fill = &download->fill[block % WINDOW_BLOCKS];
    const size_t held_to = block * BLOCK_SIZE + *fill;
    const size_t end = offset + size;
    if (block < first || block >= first + WINDOW_BLOCKS || offset > held_to || end <= held_to ||
        !make_room(download, end)) {
        return;
    }
    memcpy(download->bytes + held_to, bytes + (held_to - offset), end - held_to);
    *fill = (uint16_t)(end - block * BLOCK_SIZE);
    size_t open = first;
    for (; download->fill[open % WINDOW_BLOCKS] == BLOCK_SIZE; open++) {
        download->fill[open % WINDOW_BLOCKS] = 0;
    }
    download->size = open * BLOCK_SIZE + download->fill[open % WINDOW_BLOCKS];
}

// Nearly all of a header is the rules. The first block has the rest, so with the same rules this
// machine can write the header itself, and the hash says whether it came out the same.
static void guess_header(Download *download, const Rules *rules, uint64_t hash) {
    LogSummary summary;
    MatchLog log;
    download->guessing = false;
    if (!log_read_summary(download->bytes, download->size, download->bytes, download->size,
                          &summary, NULL) ||
        sim_setup_fault(rules, &summary.header.setup) != NULL ||
        !log_start(&log, rules, &summary.header, NULL)) {
        return;
    }
    const bool same = siphash(PUBLIC_KEY, log.bytes, log.size) == hash;
    for (size_t offset = 0; same && offset < log.size; offset += BLOCK_SIZE) {
        const size_t left = log.size - offset;
        store(download, offset, log.bytes + offset, min_size(left, BLOCK_SIZE));
    }
    log_free(&log);
}

static void look_for_header(NetSession *session, uint64_t hash) {
    Download *download = &session->download;
    if (download->guessing) {
        guess_header(download, session->own_rules, hash);
    }
    download->header_size = log_header_size(download->bytes, download->size);
    if (download->header_size == 0 && download->size > MAX_LOG_HEADER_BYTES) {
        parting_fail(session, NET_UNUSABLE, BYE_LEFT, "The host's rules cannot be read.");
    }
}

void transfer_receive_chunk(NetSession *session, ByteReader *body) {
    Download *download = &session->download;
    const int32_t round = read_below(body, INT32_MAX);
    const uint64_t header_hash = read_u64(body);
    const size_t total = (size_t)read_below(body, MAX_LOG_BYTES + 1);
    const Ticks ticks = read_tick(body);
    const bool stopped = read_flag(body);
    const size_t offset = (size_t)read_below(body, MAX_LOG_BYTES + 1);
    const size_t size = reader_left(body);
    if (body->failed || round == 0 || round != download->round || offset + size > total ||
        offset % BLOCK_SIZE + size > BLOCK_SIZE) {
        return;
    }
    const size_t before = download->size;
    store(download, offset, read_bytes(body, size), size);
    if (download->size >= total && ticks >= download->promised) {
        download->promised = ticks;
        download->complete |= stopped;
    }
    if (download->header_size == 0 && download->size > before) {
        look_for_header(session, header_hash);
    }
    if (session->status.stage == NET_PLAYING && !session_is_player(session)) {
        spectate_note_progress(session);
    }
}

const uint8_t *net_new_header(const NetSession *session, size_t *size) {
    *size = session->download.header_size;
    return session->status.stage == NET_LOADING && *size > 0 ? session->download.bytes : NULL;
}

void transfer_flush(NetSession *session) {
    Download *download = &session->download;
    if (download->round == 0 ||
        !endpoint_is_due(&session->self, &download->next_fetch_us, FETCH_EVERY_MS)) {
        return;
    }
    uint32_t held = download->guessing ? ~1U : 0;
    for (uint32_t i = 0; i < WINDOW_BLOCKS; i++) {
        const size_t block = download->size / BLOCK_SIZE + i;
        held |= (download->fill[block % WINDOW_BLOCKS] == BLOCK_SIZE ? 1U : 0U) << i;
    }
    Packet packet;
    ByteWriter *writer = peer_start_packet(&session->self, &session->other, &packet, PACKET_FETCH);
    write_count(writer, download->round);
    write_varint(writer, (uint32_t)download->size);
    write_u32(writer, held);
    write_flag(writer, download->complete || session->status.stage == NET_FINISHED);
    peer_send(&session->self, &session->other, &packet);
}
