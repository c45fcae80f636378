package tilerace.account;

/** Something that is stored for a guest outside the rooms. Every bean of this type is called when a guest is deleted. */
public interface GuestData {

    /** It blocks, and may be called more than once. */
    void deleteFor(String guest);
}
