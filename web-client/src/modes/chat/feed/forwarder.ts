export interface ChatMessage {
  user: string;
  name: string;
  text: string;
}

const MILLIS_APART = 200;
const MOST_IN_A_REQUEST = 500;
/** The server would drop it, and a request full of such messages could be too large. */
const LONGEST_TEXT = 200;

/**
 * Gives a function that takes messages, and sends them in batches, one at a time. Old guesses are worth
 * nothing, so a batch that fails is not sent again, and of a flood only the latest wait.
 */
export function forwarder(send: (messages: ChatMessage[]) => Promise<void>) {
  const waiting: ChatMessage[] = [];
  let sending = false;
  async function drain(): Promise<void> {
    sending = true;
    while (waiting.length > 0) {
      await send(waiting.splice(0));
      await new Promise((resolve) => setTimeout(resolve, MILLIS_APART));
    }
    sending = false;
  }
  return (message: ChatMessage): void => {
    if (message.text.length > LONGEST_TEXT) return;
    if (waiting.push(message) > MOST_IN_A_REQUEST) waiting.shift();
    if (!sending) void drain();
  };
}
