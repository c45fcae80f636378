package tilerace.room.vote;

/** @param address where the vote came from. Anyone can be many guests, but few have many addresses. */
public record Voter(String id, String address) {}
