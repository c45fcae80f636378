const CONFETTI = 22;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i key={index} style={{ '--x': (index * 0.618) % 1, '--lag': (index * 0.37) % 1 }} />
      ))}
    </div>
  );
}
