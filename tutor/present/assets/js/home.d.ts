type HomeLesson = [id: string, title: string, address: string, isWayIn: boolean];

/** What fills a row of home-continue.html. Its second line is a message, or else the players' names. */
interface HomeRow {
  title?: string;
  address?: string;
  message?: string;
  numbers?: Record<string, number>;
  names?: unknown;
}
