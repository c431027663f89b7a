/** What a bridge broadcasts, once, under the name in the knock. No web page can hear or forge it. */
export interface Announcement {
  /** The name of the broadcast channel that this bridge relays. */
  readonly name: string;
  /** The origin of the bridge's parent, as the browser reported it. */
  readonly origin: string;
}
